package dev.precedent.reader.workaround;

import dev.precedent.reader.language.Clause;
import dev.precedent.reader.language.Cue;
import dev.precedent.reader.language.Hit;
import dev.precedent.reader.language.Mood;
import dev.precedent.reader.language.Sense.Grounds;
import dev.precedent.reader.mention.Mention;
import dev.precedent.reader.mention.Token;
import dev.precedent.reader.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Picks out what a clause names that could be a workaround. */
final class Candidates {
    private static final int MOVE_REACH = 6;
    private static final Pattern BETWEEN_PARTS = Pattern.compile("[^a-z0-9]++");
    private static final Pattern TYPED = Pattern.compile("[ =(]");

    private Candidates() {}

    static List<Candidate> in(Clause clause, Agenda agenda) {
        var named = new ArrayList<Candidate>(0);
        for (int at = clause.from(); at < clause.to(); at++) {
            var mention = clause.sentence().tokens().get(at).mention();
            if (mention instanceof Mention.Setting setting && isRemedy(setting, clause, at)) {
                boolean removed = clause.sentence().covers(Cue.REMOVED, at);
                if (!removed || clause.mood() == Mood.SUGGESTED || clause.mood() == Mood.SUPPOSED) {
                    named.add(agenda.known(Candidate.of(setting, removed)));
                }
            } else if (mention instanceof Mention.Version version) {
                var move = Candidate.of(version);
                if (agenda.has(move) || isMovedTo(clause, at)) {
                    named.add(move);
                }
            }
        }
        return named;
    }

    private static boolean isRemedy(Mention.Setting setting, Clause clause, int at) {
        boolean gathers = clause.sentence().has(Cue.GATHERS) && !clause.restsOn(Grounds.REMEDY);
        return !gathers && !isInert(setting) && (setting.form() != Mention.Form.SNIPPET || isOffered(setting, clause, at));
    }

    /** Whether a setting only sizes the job or gathers information. */
    private static boolean isInert(Mention.Setting setting) {
        var name = setting.text().split("[= ]", -1)[0];
        if (Words.JOB_SHAPE.has(name.replaceFirst("\\d++$", ""))) {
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
            return led && (clause.restsOn(Grounds.REMEDY) || clause.mood() == Mood.SUGGESTED || clause.under(Cue.REMEDY));
        }
        return clause.restsOn(Grounds.REMEDY)
                || clause.under(Cue.REMEDY)
                || (led && (!clause.stated() || clause.has(Cue.TRIED) || clause.works()))
                || (opens && snippet.text().contains(" ") && Character.isLowerCase(snippet.text().charAt(0)) && !clause.fails())
                || (clause.printed() && clause.mood() == Mood.SUGGESTED);
    }

    private static boolean isMovedTo(Clause clause, int at) {
        var tokens = clause.sentence().tokens();
        if (at > 0 && tokens.get(at - 1).is("from")) {
            return false;
        }
        if (clause.printed()) {
            return !clause.stated() || (clause.works() && clause.restsOn(Grounds.REMEDY)) || clause.under(Cue.REMEDY);
        }
        return (clause.works() && clause.restsOn(Grounds.REMEDY) && clause.sentence().covers(Cue.OFFERS, at))
                || clause.sentence().hits().stream()
                        .anyMatch(hit -> hit.cue() == Cue.MOVE && hit.from() >= clause.from() && reaches(hit, tokens, at));
    }

    private static boolean reaches(Hit move, List<Token> tokens, int at) {
        if (move.from() > at || at - move.to() >= MOVE_REACH) {
            return false;
        }
        var between = tokens.subList(move.from(), at);
        boolean target = at > 0 && (tokens.get(at - 1).is("to") || tokens.get(at - 1).is("for") || tokens.get(at - 1).is("→"));
        return between.stream().noneMatch(token -> token.isSign(",;") || (!target && token.is("VERSION")));
    }
}
