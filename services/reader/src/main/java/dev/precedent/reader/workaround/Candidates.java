package dev.precedent.reader.workaround;

import dev.precedent.reader.language.Clause;
import dev.precedent.reader.language.Cue;
import dev.precedent.reader.language.Mood;
import dev.precedent.reader.language.Sense.Grounds;
import dev.precedent.reader.mention.Mention;
import dev.precedent.reader.mention.Mention.Setting;
import dev.precedent.reader.text.Block;
import dev.precedent.reader.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Picks out what a clause names that could be a workaround. */
final class Candidates {
    /** More settings than this are somebody's whole command line. */
    private static final int MOST_IN_A_CLAUSE = 4;

    private static final Pattern DISTINCTIVE = Pattern.compile(String.join(
            "|",
            "[A-Z][A-Z0-9]{1,40}+=|[A-Z][A-Z0-9]*+_\\w++=",
            "[a-z]++[._][\\w.-]++=|[A-Z][a-z]++[A-Z]\\w*+=",
            "(?:--|\\+\\+)[a-z]|-[a-z]++[_=]|-mca ",
            "-D\\w|-X|-f[a-z]++-|-W[a-z]"));
    private static final Pattern BETWEEN_PARTS = Pattern.compile("[^a-z0-9]++");
    private static final Pattern IDENTIFIER = Pattern.compile("[^ =(]++(?:\\(\\))?");

    private Candidates() {}

    /** @param advising whether the post answers the reporter */
    static List<Candidate> in(Clause clause, Agenda agenda, boolean advising) {
        if (clause.printed() && !isHeldOut(clause, advising)) {
            return List.of();
        }
        var named = new ArrayList<Candidate>(0);
        var sentence = clause.sentence();
        for (int at = clause.from(); at < clause.to(); at++) {
            var mention = sentence.tokens().get(at).mention();
            if (mention instanceof Setting setting && mayRemedy(setting, clause, at)) {
                boolean removed = sentence.covers(Cue.REMOVED, at) && !sentence.has(Cue.SAME);
                if (!removed || advisesRemoval(clause)) {
                    named.add(agenda.known(Candidate.of(setting, removed)));
                }
            } else if (mention instanceof Mention.Version version) {
                var move = Candidate.of(version);
                if ((agenda.has(move) && !clause.printed()) || Moves.leadTo(clause, at)) {
                    named.add(move);
                }
            }
        }
        if (isOnlyTalk(clause)) {
            named.removeIf(candidate -> !agenda.has(candidate));
        }
        return named.size() > MOST_IN_A_CLAUSE ? List.of() : named;
    }

    /** Developers speak of options all the time: what one means, who passes it, what its default is. */
    private static boolean isOnlyTalk(Clause clause) {
        return clause.has(Cue.DISCUSSES)
                && !clause.cures()
                && !clause.under(Cue.REMEDY)
                && clause.mentions(Setting.class).stream()
                        .noneMatch(setting -> setting.form() == Mention.Form.ASSIGNMENT);
    }

    /** "It works without X" names a trigger. "Dropping X should help" is advice. */
    private static boolean advisesRemoval(Clause clause) {
        return !clause.stated() && clause.mood() != Mood.ASKED && !clause.hasAny(Cue.NOT, Cue.TRIED);
    }

    /** A pasted line counts if the words above offer it, if it is one run of a comparison, or if it stands alone. */
    private static boolean isHeldOut(Clause pasted, boolean advising) {
        var lead = pasted.lead();
        if (pasted.under(Cue.REMEDY)) {
            return true;
        }
        if (lead == null || (advising && lead.stated() && lead.sense() == null && !pasted.under(Cue.OWN_STACK))) {
            return pasted.sense() != null || holdsDistinctive(pasted);
        }
        boolean offered = !lead.stated() || lead.restsOn(Grounds.REMEDY) || pasted.under(Cue.TRIED);
        return offered
                || (pasted.works() && (!lead.works() || holdsDistinctive(pasted)))
                || (pasted.fails() && !lead.fails());
    }

    private static boolean mayRemedy(Setting setting, Clause clause, int at) {
        boolean gathers = clause.sentence().has(Cue.GATHERS) && !clause.restsOn(Grounds.REMEDY);
        if (gathers || isInert(setting)) {
            return false;
        }
        return setting.form() == Mention.Form.SNIPPET
                ? isOfferedCode(setting, clause, at)
                : isDistinctive(setting) || isOfferedSetting(setting, clause, at);
    }

    private static boolean holdsDistinctive(Clause clause) {
        return clause.mentions(Setting.class).stream().anyMatch(Candidates::isDistinctive);
    }

    /** Whether its very shape says that it is a setting: FOO_BAR=1, a.b=c, --long-option or a known command. */
    private static boolean isDistinctive(Setting setting) {
        return setting.form() == Mention.Form.COMMAND
                || DISTINCTIVE.matcher(setting.text()).lookingAt();
    }

    /** Whether a setting only sizes the job, names a file or gathers information. */
    private static boolean isInert(Setting setting) {
        var text = setting.text();
        var name = text.split("[= ]", -1)[0];
        if (text.contains(" | ")
                || text.contains(" && ")
                || text.contains("{ ")
                || (text.startsWith("-") && text.endsWith("="))
                || (name.equals("echo") && !text.contains(">"))
                || (name.equals("-o") && !text.contains("="))
                || Words.JOB_SHAPE.has(name.replaceFirst("\\d++$", ""))) {
            return true;
        }
        var named = (name.endsWith("mca") ? text : name).toLowerCase(Locale.ROOT);
        return !named.contains("no-")
                && !named.contains("disable")
                && BETWEEN_PARTS.splitAsStream(named).anyMatch(Words.DIAGNOSTIC::has);
    }

    /** Such as -O1 or n=2, which turn up in any explanation. */
    private static boolean isOfferedSetting(Setting setting, Clause clause, int at) {
        if (isAboutRemedy(clause)) {
            return true;
        }
        boolean assigns = setting.text().contains("=");
        if (clause.printed()) {
            return assigns && clause.sense() != null;
        }
        boolean result = clause.works() || !clause.isIn(Block.Kind.PROSE);
        return isLedUpTo(clause, at) || (clause.stated() ? result && clause.isTerse() : assigns || clause.isTerse());
    }

    /** Whether the sentence holds out a piece of code as something to do, and does not just talk about it. */
    private static boolean isOfferedCode(Setting snippet, Clause clause, int at) {
        boolean led = isLedUpTo(clause, at);
        if (IDENTIFIER.matcher(snippet.text()).matches()) {
            return led && isAboutRemedy(clause);
        }
        if (clause.printed() || clause.under(Cue.REMEDY)) {
            return clause.mood() == Mood.SUGGESTED || clause.under(Cue.REMEDY);
        }
        if (led) {
            return !clause.stated() || clause.works() || clause.restsOn(Grounds.REMEDY) || clause.has(Cue.TRIED);
        }
        boolean subject = at == clause.from();
        boolean command = snippet.text().contains(" ")
                && Character.isLowerCase(snippet.text().charAt(0));
        return (subject && clause.restsOn(Grounds.REMEDY))
                || (command
                        && !clause.fails()
                        && (subject
                                || clause.has(Cue.TRIED)
                                || clause.sentence().tokens().get(at - 1).is("after")));
    }

    /** "Try X" always offers X. "With X" does so only in advice, or beside a success. */
    private static boolean isLedUpTo(Clause clause, int at) {
        return clause.sentence().covers(Cue.OFFERS, at)
                && (!clause.sentence().tokens().get(at - 1).isAny("with", "via", ":")
                        || !clause.stated()
                        || clause.works()
                        || clause.restsOn(Grounds.REMEDY));
    }

    private static boolean isAboutRemedy(Clause clause) {
        return clause.mood() == Mood.SUGGESTED || clause.under(Cue.REMEDY) || clause.restsOn(Grounds.REMEDY);
    }
}
