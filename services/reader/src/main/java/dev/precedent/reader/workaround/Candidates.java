package dev.precedent.reader.workaround;

import dev.precedent.reader.language.Clause;
import dev.precedent.reader.language.Cue;
import dev.precedent.reader.language.Hit;
import dev.precedent.reader.language.Mood;
import dev.precedent.reader.language.Sense.Grounds;
import dev.precedent.reader.mention.Mention;
import dev.precedent.reader.mention.Token;
import dev.precedent.reader.text.Block;
import dev.precedent.reader.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Picks out what a clause names that could be a workaround. */
final class Candidates {
    private static final int MOVE_REACH = 6;
    private static final int MOST_IN_A_CLAUSE = 4;
    private static final int BRIEF = 12;
    private static final Pattern BETWEEN_PARTS = Pattern.compile("[^a-z0-9]++");
    private static final Pattern DISTINCTIVE = Pattern.compile(
            "[A-Z][A-Z0-9]{1,40}+=|[A-Z][A-Z0-9]*+_\\w++=|-[a-z]++_|[a-z]++[._][\\w.-]++=|[A-Z][a-z]++[A-Z]\\w*+=|(?:--|\\+\\+)[a-z]|-D\\w|-X|-mca |-f[a-z]++-|-W[a-z]");
    private static final Pattern TYPED = Pattern.compile("[ =(]");

    private Candidates() {}

    /** @param advising whether the post answers the reporter */
    static List<Candidate> in(Clause clause, Agenda agenda, boolean advising) {
        var named = new ArrayList<Candidate>(0);
        if (clause.printed() && !isHeldOut(clause, advising)) {
            return named;
        }
        for (int at = clause.from(); at < clause.to(); at++) {
            var mention = clause.sentence().tokens().get(at).mention();
            if (mention instanceof Mention.Setting setting && isRemedy(setting, clause, at)) {
                boolean removed = clause.sentence().covers(Cue.REMOVED, at)
                        && !clause.sentence().has(Cue.SAME);
                if (!removed
                        || (clause.mood() != Mood.STATED
                                && clause.mood() != Mood.ASKED
                                && !clause.has(Cue.NOT)
                                && !clause.has(Cue.TRIED))) {
                    named.add(agenda.known(Candidate.of(setting, removed)));
                }
            } else if (mention instanceof Mention.Version version) {
                var move = Candidate.of(version);
                if ((agenda.has(move) && !clause.printed()) || isMovedTo(clause, at)) {
                    named.add(move);
                }
            }
        }
        return named.size() > MOST_IN_A_CLAUSE ? List.of() : named;
    }

    /** A pasted line is advice only if the words above say so, if it is a bare variable, or if it is a run in a comparison. */
    private static boolean isHeldOut(Clause pasted, boolean advising) {
        var lead = pasted.lead();
        if (lead == null
                || (advising
                        && lead.sense() == null
                        && lead.stated()
                        && !lead.sentence().has(Cue.OWN_STACK))) {
            return pasted.sense() != null
                    || pasted.under(Cue.REMEDY)
                    || pasted.mentions(Mention.Setting.class).stream().anyMatch(Candidates::isDistinctive);
        }
        return !lead.stated()
                || lead.restsOn(Grounds.REMEDY)
                || lead.works()
                || pasted.under(Cue.REMEDY)
                || pasted.under(Cue.TRIED)
                || pasted.works()
                || (pasted.fails() && !lead.fails());
    }

    /** Whether its very shape says that it is a setting: FOO_BAR=1, a.b=c, --long-option or a known command. */
    private static boolean isDistinctive(Mention.Setting setting) {
        return setting.form() == Mention.Form.COMMAND
                || DISTINCTIVE.matcher(setting.text()).lookingAt();
    }

    private static boolean isRemedy(Mention.Setting setting, Clause clause, int at) {
        boolean gathers = clause.sentence().has(Cue.GATHERS) && !clause.restsOn(Grounds.REMEDY);
        if (gathers || isInert(setting)) {
            return false;
        }
        if (setting.form() == Mention.Form.SNIPPET) {
            return isOffered(setting, clause, at);
        }
        return isDistinctive(setting)
                || (setting.text().contains("=") && (clause.printed() ? clause.sense() != null : !clause.stated()))
                || clause.mood() == Mood.SUGGESTED
                || clause.under(Cue.REMEDY)
                || clause.restsOn(Grounds.REMEDY)
                || (!clause.printed() && clause.sentence().covers(Cue.OFFERS, at))
                || (!clause.printed()
                        && clause.tokens().size() <= BRIEF
                        && (clause.works()
                                || !clause.stated()
                                || clause.sentence().block().kind() != Block.Kind.PROSE));
    }

    /** Whether a setting only sizes the job or gathers information. */
    private static boolean isInert(Mention.Setting setting) {
        var name = setting.text().split("[= ]", -1)[0];
        if (setting.text().contains(" | ")
                || (name.equals("-o") && !setting.text().contains("="))
                || Words.JOB_SHAPE.has(name.replaceFirst("\\d++$", ""))) {
            return true;
        }
        var named = (name.endsWith("mca") ? setting.text() : name).toLowerCase(Locale.ROOT);
        return BETWEEN_PARTS.splitAsStream(named).anyMatch(Words.DIAGNOSTIC::has)
                && !named.contains("no-")
                && !named.contains("disable");
    }

    /** Whether the sentence holds out a piece of code as something to do, and does not just talk about it. */
    private static boolean isOffered(Mention.Setting snippet, Clause clause, int at) {
        boolean led = clause.sentence().covers(Cue.OFFERS, at);
        boolean opens = at == clause.from() && !clause.printed();
        if (!TYPED.matcher(snippet.text()).find() || snippet.text().endsWith("()")) {
            return led
                    && (clause.restsOn(Grounds.REMEDY) || clause.mood() == Mood.SUGGESTED || clause.under(Cue.REMEDY));
        }
        return (clause.restsOn(Grounds.REMEDY) && (opens || led))
                || clause.under(Cue.REMEDY)
                || (led && (!clause.stated() || clause.has(Cue.TRIED) || clause.works()))
                || (isCommand(snippet)
                        && !clause.fails()
                        && at > 0
                        && clause.sentence().tokens().get(at - 1).is("after"))
                || (opens && isCommand(snippet) && !clause.fails())
                || (clause.printed() && clause.mood() == Mood.SUGGESTED);
    }

    private static boolean isCommand(Mention.Setting snippet) {
        return snippet.text().contains(" ")
                && Character.isLowerCase(snippet.text().charAt(0));
    }

    private static boolean isMovedTo(Clause clause, int at) {
        var tokens = clause.sentence().tokens();
        if (at > 0 && tokens.get(at - 1).is("from")) {
            return false;
        }
        if (clause.printed()) {
            return clause.tokens().size() == 1
                    && (clause.mood() == Mood.SUGGESTED
                            || (clause.works() && clause.restsOn(Grounds.REMEDY))
                            || clause.under(Cue.REMEDY))
                    && !clause.under(Cue.GATHERS);
        }
        return (clause.works()
                        && clause.restsOn(Grounds.REMEDY)
                        && (clause.sentence().covers(Cue.OFFERS, at)
                                || (clause.mood() == Mood.SUPPOSED
                                        && !clause.has(Cue.PENDING)
                                        && !clause.has(Cue.SHOULD_BE_FIXED)
                                        && !clause.has(Cue.FIXED))))
                || clause.sentence().hits().stream()
                        .anyMatch(hit ->
                                hit.cue() == Cue.MOVE && hit.from() >= clause.from() && reaches(hit, tokens, at));
    }

    private static boolean reaches(Hit move, List<Token> tokens, int at) {
        if (at < move.to() - 1 || at - move.to() >= MOVE_REACH) {
            return false;
        }
        var between = tokens.subList(move.from(), at);
        boolean target = at > 0
                && (tokens.get(at - 1).is("to")
                        || tokens.get(at - 1).is("for")
                        || tokens.get(at - 1).is("→"));
        return between.stream().noneMatch(token -> token.isSign(",;") || (!target && token.is("VERSION")));
    }
}
