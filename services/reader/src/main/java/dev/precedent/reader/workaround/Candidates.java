package dev.precedent.reader.workaround;

import dev.precedent.reader.language.Clause;
import dev.precedent.reader.language.Cue;
import dev.precedent.reader.language.Mood;
import dev.precedent.reader.language.Passage;
import dev.precedent.reader.mention.Mention;
import dev.precedent.reader.mention.Mention.Setting;
import dev.precedent.reader.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Picks out what a clause names that could be a workaround. Whether it is one is for the {@link Judge} to say. */
final class Candidates {
    /** More settings than this are somebody's whole command line. */
    private static final int MOST_IN_A_CLAUSE = 4;

    private static final Pattern TURNED_OFF = Pattern.compile("=(?i:0|false|off|no)$");
    private static final Pattern JOB_OPTION_TAIL = Pattern.compile("\\d*+(?:[= ].*+)?$");
    /** Not a comment, and not a whole sentence. */
    private static final Pattern TYPED = Pattern.compile("(?!//|/\\*|<)\\S++(?: ++\\S++){0,7}");

    private static final Pattern COMMAND_LIKE = Pattern.compile("[a-z][\\w.-]*+(?: [^\\s=,(]++)++|[\\w.]++\\(.+\\)");
    private static final Pattern BETWEEN_PARTS = Pattern.compile("[^a-z0-9]++");

    private Candidates() {}

    /**
     * A candidate where it stands.
     *
     * @param at its index in the clause's sentence
     * @param ledUpTo whether words such as "try" or "downgrade to" come before it
     */
    record Named(Candidate candidate, Mention mention, int at, boolean ledUpTo) {
        /** A version that is merely stated is seldom a workaround, and draws no answers away from the others. */
        boolean isFaintIn(Clause clause) {
            return candidate.isMove() && !ledUpTo && clause.stated();
        }
    }

    /** @param known whether the thread has named a candidate before */
    static List<Named> in(Passage post, Clause clause, Predicate<Candidate> known) {
        var named = new ArrayList<Named>(0);
        var sentence = clause.sentence();
        for (int at = clause.from(); at < clause.to(); at++) {
            var mention = sentence.tokens().get(at).mention();
            if (mention instanceof Setting setting
                    && !isInert(setting)
                    && (!shapesJob(setting)
                            || clause.cures()
                            || (clause.mood() == Mood.SUGGESTED && !clause.printed()))) {
                boolean removed = sentence.covers(Cue.REMOVED, at) && !sentence.has(Cue.SAME);
                var one = new Named(
                        Candidate.of(
                                setting,
                                removed,
                                at > 0 ? sentence.tokens().get(at - 1).word() : ""),
                        setting,
                        at,
                        sentence.covers(Cue.OFFERS, at));
                if (removed ? advisesRemoval(clause) : known.test(one.candidate()) || isHeldOut(clause, one)) {
                    named.add(one);
                }
            } else if (mention instanceof Mention.Version version && !sentence.covers(Cue.LEFT_BEHIND, at)) {
                var one = new Named(Candidate.of(version), version, at, Moves.leadTo(clause, at));
                if (one.ledUpTo()
                        || (!clause.printed() && (known.test(one.candidate()) || Moves.mayLeadTo(post, clause)))) {
                    named.add(one);
                }
            }
        }
        return named.size() > MOST_IN_A_CLAUSE ? List.of() : named;
    }

    /** "It works without X" names a trigger. "Dropping X should help" is advice. */
    private static boolean advisesRemoval(Clause clause) {
        return !clause.stated() && clause.mood() != Mood.ASKED && !clause.hasAny(Cue.NOT, Cue.TRIED);
    }

    /** Developers put every name in backticks, so a piece of code needs words that hold it out as something to do. */
    private static boolean isHeldOut(Clause clause, Named one) {
        boolean remedy = clause.under(Cue.REMEDY) || clause.cures();
        boolean advice = remedy || clause.mood() == Mood.SUGGESTED;
        return switch (one.candidate().kind()) {
            case IDENTIFIER ->
                !clause.printed()
                        && advice
                        && (one.ledUpTo() || one.candidate().key().contains("-"));
            case CODE ->
                TYPED.matcher(one.candidate().key()).matches()
                        && (advice
                                || clause.under(Cue.TRIED)
                                || (!clause.printed()
                                        && (one.ledUpTo()
                                                || (clause.isBrief()
                                                        && COMMAND_LIKE
                                                                .matcher(one.candidate()
                                                                        .key())
                                                                .matches()))));
            default -> true;
        };
    }

    private static boolean shapesJob(Setting setting) {
        return setting.form() == Mention.Form.OPTION
                && Words.JOB_SHAPE.has(JOB_OPTION_TAIL.matcher(setting.text()).replaceFirst(""));
    }

    /** Whether a setting is a piece of a script, names a file or gathers information. */
    private static boolean isInert(Setting setting) {
        var text = setting.text();
        var name = text.split("[= ]", -1)[0];
        if (text.contains(" | ")
                || text.contains(" || ")
                || text.contains(" && ")
                || text.contains("{ ")
                || text.endsWith(",")
                || (text.startsWith("-") && text.endsWith("="))
                || (Words.INSPECTOR.has(name) && !text.contains("> /"))
                || (name.equals("-o") && !text.contains("="))) {
            return true;
        }
        var named = (name.endsWith("mca") ? text : name).toLowerCase(Locale.ROOT);
        return !named.contains("no-")
                && !named.contains("disable")
                && !TURNED_OFF.matcher(text).find()
                && BETWEEN_PARTS.splitAsStream(named).anyMatch(Words.DIAGNOSTIC::has);
    }
}
