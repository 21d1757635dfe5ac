package dev.precedent.reader.observation;

import dev.precedent.domain.fact.Finding;
import dev.precedent.domain.fact.Outcome;
import dev.precedent.reader.language.Clause;
import dev.precedent.reader.language.Cue;
import dev.precedent.reader.language.Passage;
import dev.precedent.reader.language.Sense.Grounds;
import dev.precedent.reader.mention.Mention;
import dev.precedent.reader.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads which configurations one post shows failing or working. */
public final class ObservationReader {
    private static final int MOST_SIGHTINGS = 100;
    private static final int MOST_SETTINGS = 20;
    private static final Map<Cue, String> SYMPTOMS = new TreeMap<>(Map.of(
            Cue.HANG, "hang",
            Cue.CRASH, "crash",
            Cue.WRONG_RESULT, "wrong result",
            Cue.SLOWDOWN, "slowdown",
            Cue.BUILD_FAILURE, "build failure",
            Cue.OUT_OF_MEMORY, "out of memory"));

    private final Set<Clause> spokenFor;
    private final boolean affected;
    private final List<Sighting> failing = new ArrayList<>();
    private final List<Sighting> working = new ArrayList<>();
    private @Nullable String symptom;

    private ObservationReader(Set<Clause> spokenFor, boolean affected) {
        this.spokenFor = spokenFor;
        this.affected = affected;
    }

    /**
     * Reads the passages of one post.
     *
     * @param byAffected whether its author has reported the failure, so that the stack they name is a failing one
     * @param spokenFor clauses whose success is owed to a workaround or a fix, and says nothing of a configuration
     */
    public static List<Finding> read(List<Passage> passages, boolean byAffected, Set<Clause> spokenFor) {
        var reader = new ObservationReader(spokenFor, byAffected);
        passages.forEach(passage -> passage.clauses().forEach(clause -> reader.add(passage, clause)));
        var findings = new ArrayList<>(Combinations.of(reader.failing, Outcome.FAILS, reader.symptom));
        reader.working.forEach(sighting -> findings.addAll(Combinations.of(List.of(sighting), Outcome.WORKS, null)));
        return findings;
    }

    /** Whether a comment's author says that they have the failure themselves. */
    public static boolean suffers(Passage comment) {
        return comment.clauses().stream()
                .anyMatch(clause -> clause.printed()
                        ? clause.fails()
                        : clause.stated() && (clause.has(Cue.ME_TOO) || (!comment.post().author().maintainer() && Reports.complains(clause, Grounds.VERB))));
    }

    private void add(Passage passage, Clause clause) {
        if (!clause.stated() || spokenFor.contains(clause) || clause.has(Cue.ELSEWHERE)) {
            return;
        }
        var outcome = outcome(passage, clause);
        if (outcome == null) {
            return;
        }
        if (symptom == null && clause.fails()) {
            symptom = SYMPTOMS.keySet().stream().filter(clause::has).map(SYMPTOMS::get).findFirst().orElse(null);
        }
        var span = passage.span(clause.start(), clause.end());
        var stack = new Stack().add(clause, at -> !isBound(clause, at) && !isLeftBehind(clause, at));
        if (outcome == Outcome.FAILS && passage.opens() && !clause.under(Cue.TRIED) && !clause.has(Cue.REMOVED) && !clause.restsOn(Grounds.REMEDY)) {
            clause.mentions(Mention.Setting.class).stream()
                    .filter(setting -> setting.form() == Mention.Form.ASSIGNMENT && Character.isUpperCase(setting.text().charAt(0)))
                    .limit(MOST_SETTINGS)
                    .forEach(setting -> stack.settings.add(setting.text()));
        }
        keep(outcome, new Sighting(stack, span));
        boolean stayed = outcome == Outcome.FAILS && (clause.has(Cue.PERSISTS) || clause.restsOn(Grounds.REMEDY));
        var before = outcome == Outcome.WORKS || stayed ? Outcome.FAILS : Outcome.WORKS;
        keep(before, new Sighting(new Stack().add(clause, at -> isLeftBehind(clause, at)), span));
    }

    private @Nullable Outcome outcome(Passage passage, Clause clause) {
        if (clause.works() && (clause.restsOn(Grounds.THANKS) || !passage.opens() || contrasts(clause))) {
            return clause.restsOn(Grounds.THANKS) || !passage.post().author().maintainer() || contrasts(clause) ? Outcome.WORKS : null;
        }
        if (clause.fails() && (affected || clause.restsOn(Grounds.ME_TOO))) {
            return Outcome.FAILS;
        }
        boolean tells = passage.opens() || clause.printed() || clause.under(Cue.OWN_STACK) || !clause.has(Cue.MOVE);
        return affected && tells ? Outcome.FAILS : null;
    }

    /** In a report, "runs" is a success only where it closes the statement or follows its subject: "1.2 runs". */
    private static boolean contrasts(Clause clause) {
        var hint = clause.sentence().hits().stream()
                .filter(hit -> hit.cue() == Cue.RUNS && hit.from() >= clause.from() && hit.from() < clause.to())
                .findFirst();
        if (hint.isEmpty()) {
            return !clause.printed();
        }
        var tokens = clause.sentence().tokens();
        var verb = tokens.get(hint.get().from()).word();
        int after = hint.get().to();
        boolean closes = after >= clause.to() || tokens.get(after).isSign(".,;)!");
        boolean same = clause.tokens().stream().anyMatch(token -> token.is("same") || token.is("identical") || token.is("old") || token.is("older"));
        return closes || same || (verb.endsWith("s") && !verb.equals("is") && !verb.equals("prints") && !verb.equals("returns") && !verb.equals("exits") && hint.get().from() > clause.from() && tokens.get(hint.get().from() - 1).is("VERSION"));
    }

    private void keep(Outcome outcome, Sighting sighting) {
        var list = outcome == Outcome.FAILS ? failing : working;
        if ((!sighting.stack().namesNothing() || !sighting.stack().settings.isEmpty()) && list.size() < MOST_SIGHTINGS) {
            list.add(sighting);
        }
    }

    private static boolean isBound(Clause clause, int at) {
        var tokens = clause.sentence().tokens();
        int before = at > 1 && tokens.get(at - 1).is("to") ? at - 2 : at - 1;
        return before >= 0 && tokens.get(at).is("VERSION") && Words.BOUND.has(tokens.get(before).word());
    }

    /** The first version of "from 1.2 to 1.3" or "1.2 → 1.3". */
    private static boolean isLeftBehind(Clause clause, int at) {
        var tokens = clause.sentence().tokens();
        if (at + 2 >= tokens.size() || !tokens.get(at + 2).is(tokens.get(at).word())) {
            return false;
        }
        return tokens.get(at + 1).is("→") || (tokens.get(at + 1).is("to") && at > 0 && tokens.get(at - 1).is("from") && clause.sentence().has(Cue.MOVE) | !clause.restsOn(Grounds.VERB));
    }
}
