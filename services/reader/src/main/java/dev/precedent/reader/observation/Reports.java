package dev.precedent.reader.observation;

import dev.precedent.reader.language.Clause;
import dev.precedent.reader.language.Cue;
import dev.precedent.reader.language.Mood;
import dev.precedent.reader.language.Passage;
import dev.precedent.reader.language.Sense.Grounds;
import dev.precedent.reader.language.Speaker;
import dev.precedent.reader.mention.Mention;
import java.util.List;

/** Tells a failure report from a proposal, a question or an announcement, whose versions fail nothing. */
final class Reports {
    /** A longer text has some hint of trouble, whatever it is about. */
    private static final int SHORT_REPORT = 60;

    static final int FIRST_COMMENTS = 4;

    private Reports() {}

    /**
     * Whether a thread is about a failure.
     *
     * @param traced whether its opening post holds a signature
     * @param remedied whether it names a stack, and somebody seems to offer a workaround
     */
    static boolean ofFailure(Passage title, List<Passage> posts, boolean traced, boolean remedied) {
        var opening = posts.getFirst();
        if (traced
                || complains(title, Grounds.VERB)
                || opening.clauses().stream().anyMatch(Reports::triedInVain)) {
            return true;
        }
        if (title.has(Cue.NOT_A_REPORT) || opening.has(Cue.DISCLAIMS)) {
            return false;
        }
        if (opening.has(Cue.WISHES) || Speaker.isBot(opening.post().author())) {
            return complains(opening, Grounds.VERB)
                    || opening.clauses().stream().anyMatch(clause -> clause.printed() && clause.fails());
        }
        return remedied
                || complains(title, Grounds.HINT)
                || complains(opening, opening.length() <= SHORT_REPORT ? Grounds.HINT : Grounds.NOUN)
                || title.clauses().stream().anyMatch(clause -> clause.has(Cue.NOT))
                || opening.has(Cue.TROUBLE)
                || title.has(Cue.TROUBLE)
                || opening.clauses().stream().anyMatch(Reports::namesException)
                || opening.clauses().stream()
                        .anyMatch(clause -> clause.works() && clause.isFirm() && clause.hasWord("VERSION"))
                || posts.stream().skip(1).limit(FIRST_COMMENTS).anyMatch(Reports::treatsAsFailure);
    }

    /** Whether a comment says outright that a version fails, which makes up for a report that says too little. */
    static boolean inComments(Passage title, List<Passage> posts) {
        var opening = posts.getFirst();
        return !title.has(Cue.NOT_A_REPORT)
                && !opening.has(Cue.DISCLAIMS)
                && !opening.has(Cue.WISHES)
                && posts.stream()
                        .skip(1)
                        .filter(comment -> comment.speaker() != Speaker.BOT)
                        .flatMap(comment -> comment.clauses().stream())
                        .filter(clause -> clause.stated() && clause.fails() && clause.isFirm() && clause.isBrief())
                        .anyMatch(clause ->
                                !clause.mentions(Mention.Version.class).isEmpty());
    }

    /** Whether the author says that they have the failure. */
    static boolean suffers(Passage comment) {
        return comment.speaker() != Speaker.BOT
                && comment.clauses().stream()
                        .anyMatch(clause -> clause.printed() ? clause.fails() : suffers(comment, clause));
    }

    private static boolean suffers(Passage comment, Clause clause) {
        return clause.stated()
                && (clause.has(Cue.ME_TOO)
                        || (comment.speaker() == Speaker.BYSTANDER && clause.fails() && clause.isFirm()));
    }

    static boolean treatsAsFailure(Passage comment) {
        return comment.has(Cue.FIXED)
                || comment.has(Cue.USER_ERROR)
                || comment.has(Cue.REMEDY)
                || comment.has(Cue.CANNOT_REPRODUCE)
                || comment.has(Cue.UNSUPPORTED_CONFIG)
                || comment.has(Cue.ME_TOO)
                || comment.clauses().stream()
                        .anyMatch(clause -> (clause.cures() || clause.mood() == Mood.SUGGESTED) && namesOption(clause))
                || (comment.speaker() == Speaker.REPORTER
                        && comment.clauses().stream().anyMatch(clause -> clause.stated() && clause.isFirm()));
    }

    private static boolean triedInVain(Clause clause) {
        return clause.stated() && clause.fails() && clause.restsOn(Grounds.REMEDY) && namesOption(clause);
    }

    private static boolean namesOption(Clause clause) {
        return !clause.printed()
                && clause.mentions(Mention.Setting.class).stream()
                        .anyMatch(setting -> setting.form() != Mention.Form.SNIPPET);
    }

    private static boolean namesException(Clause clause) {
        return clause.stated()
                && clause.tokens().stream().anyMatch(token -> token.word().endsWith("exception"));
    }

    private static boolean complains(Passage passage, Grounds least) {
        return passage.clauses().stream()
                .anyMatch(clause -> clause.stated() && clause.fails() && clause.restsOn(least));
    }
}
