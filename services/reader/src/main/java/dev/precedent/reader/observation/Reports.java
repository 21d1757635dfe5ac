package dev.precedent.reader.observation;

import dev.precedent.reader.language.Clause;
import dev.precedent.reader.language.Cue;
import dev.precedent.reader.language.Passage;
import dev.precedent.reader.language.Sense.Grounds;
import dev.precedent.reader.language.Speaker;
import dev.precedent.reader.mention.Mention;
import java.util.List;

/** Tells a failure report from a proposal, a question or an announcement, whose versions fail nothing. */
public final class Reports {
    private Reports() {}

    /** Whether a thread is about a failure. It surely is if {@code traced}: its opening post holds a signature. */
    public static boolean ofFailure(Passage title, List<Passage> posts, boolean traced) {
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
        return complains(title, Grounds.HINT)
                || complains(opening, Grounds.HINT)
                || opening.has(Cue.TROUBLE)
                || title.has(Cue.TROUBLE)
                || opening.clauses().stream().anyMatch(Reports::namesException)
                || opening.clauses().stream()
                        .anyMatch(clause -> clause.works() && clause.isFirm() && clause.hasWord("VERSION"))
                || posts.stream().skip(1).anyMatch(Reports::treatsAsFailure);
    }

    /** Whether the author says that they have the failure. */
    public static boolean suffers(Passage comment) {
        return comment.speaker() != Speaker.BOT
                && comment.clauses().stream()
                        .anyMatch(clause -> clause.printed() ? clause.fails() : suffers(comment, clause));
    }

    private static boolean suffers(Passage comment, Clause clause) {
        return clause.stated()
                && (clause.has(Cue.ME_TOO)
                        || (comment.speaker() == Speaker.BYSTANDER && clause.fails() && clause.isFirm()));
    }

    private static boolean treatsAsFailure(Passage comment) {
        return comment.has(Cue.FIXED)
                || comment.has(Cue.USER_ERROR)
                || comment.has(Cue.REMEDY)
                || comment.has(Cue.CANNOT_REPRODUCE)
                || comment.has(Cue.UNSUPPORTED_CONFIG)
                || comment.has(Cue.ME_TOO)
                || comment.clauses().stream().anyMatch(clause -> clause.cures() && namesOption(clause))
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
