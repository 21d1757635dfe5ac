package dev.precedent.reader.observation;

import dev.precedent.domain.fact.Finding;
import dev.precedent.domain.fact.Outcome;
import dev.precedent.domain.fact.Span;
import dev.precedent.reader.language.Clause;
import dev.precedent.reader.language.Cue;
import dev.precedent.reader.language.Passage;
import dev.precedent.reader.language.Sense.Grounds;
import dev.precedent.reader.mention.Mention;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gathers what the clauses of one post show, on the way to whole observations. */
final class Sightings {
    private static final int MOST = 200;
    private static final int MOST_SETTINGS = 20;
    private static final List<Map.Entry<Cue, String>> SYMPTOMS = List.of(
            Map.entry(Cue.BUILD_FAILURE, "build failure"),
            Map.entry(Cue.OUT_OF_MEMORY, "out of memory"),
            Map.entry(Cue.HANG, "hang"),
            Map.entry(Cue.CRASH, "crash"),
            Map.entry(Cue.WRONG_RESULT, "wrong result"),
            Map.entry(Cue.SLOWDOWN, "slowdown"));

    private final List<Sighting> failing = new ArrayList<>();
    private final List<Sighting> working = new ArrayList<>();
    private final Set<Mention> cleared;
    private final Set<Mention> mistyped;
    private @Nullable String symptom;

    /** @param cleared the versions seen working so far, which a later mention in passing does not condemn */
    Sightings(Set<Mention> cleared, Set<Mention> mistyped) {
        this.cleared = cleared;
        this.mistyped = mistyped;
    }

    void add(Passage passage, Clause clause, Outcome outcome) {
        if (symptom == null && clause.fails()) {
            symptom = SYMPTOMS.stream()
                    .filter(entry -> clause.has(entry.getKey()))
                    .map(Map.Entry::getValue)
                    .findFirst()
                    .orElse(null);
        }
        if (clause.mentions(Mention.class).isEmpty()) {
            return;
        }
        var stack = new Stack().add(clause, at -> isMeant(clause, at));
        if (outcome == Outcome.FAILS && passage.opens() && describesRun(clause)) {
            clause.mentions(Mention.Setting.class).stream()
                    .filter(setting -> setting.form() == Mention.Form.ASSIGNMENT)
                    .map(Mention.Setting::text)
                    .filter(text -> Character.isUpperCase(text.charAt(0)) && text.contains("="))
                    .limit(MOST_SETTINGS)
                    .forEach(stack.settings::add);
        }
        add(stack, passage.span(clause), outcome);
        if (outcome == Outcome.WORKS) {
            cleared.addAll(clause.mentions(Mention.Version.class));
        }
        // What one moved from had the other outcome, unless the move changed nothing.
        boolean stayed = clause.has(Cue.PERSISTS) || clause.restsOn(Grounds.REMEDY);
        var before = outcome == Outcome.WORKS || stayed ? Outcome.FAILS : Outcome.WORKS;
        add(new Stack().add(clause, at -> isLeftBehind(clause, at)), passage.span(clause), before);
    }

    void add(Stack stack, Span span, Outcome outcome) {
        var list = outcome == Outcome.FAILS ? failing : working;
        if ((!stack.namesNothing() || !stack.settings.isEmpty()) && list.size() < MOST) {
            list.add(new Sighting(stack, span));
        }
    }

    List<Finding> findings() {
        var findings = new ArrayList<>(Combinations.of(failing, Outcome.FAILS, symptom));
        working.forEach(sighting -> findings.addAll(Combinations.of(List.of(sighting), Outcome.WORKS, null)));
        return findings.stream().limit(2L * Combinations.MOST).toList();
    }

    private boolean isMeant(Clause clause, int at) {
        var mention = clause.sentence().tokens().get(at).mention();
        boolean inPassing = clause.sense() == null && !clause.printed() && cleared.contains(mention);
        return !inPassing
                && !mistyped.contains(mention)
                && !isLeftBehind(clause, at)
                && !clause.sentence().covers(Cue.ELSEWHERE, at);
    }

    private static boolean describesRun(Clause clause) {
        return !clause.works()
                && !clause.under(Cue.TRIED)
                && !clause.has(Cue.REMOVED)
                && !clause.restsOn(Grounds.REMEDY)
                && !clause.has(Cue.PERSISTS);
    }

    /** The first version of "from 1.2 to 1.3", "1.2 → 1.3" or "changed between 1.2 and 1.3". */
    private static boolean isLeftBehind(Clause clause, int at) {
        var tokens = clause.sentence().tokens();
        if (clause.sentence().covers(Cue.LEFT_BEHIND, at)) {
            return true;
        }
        if (at + 2 >= tokens.size() || !tokens.get(at + 2).is(tokens.get(at).word())) {
            return false;
        }
        boolean from =
                at > 0 && tokens.get(at - 1).is("from") && tokens.get(at + 1).is("to");
        boolean between = tokens.get(at).is("VERSION")
                && tokens.subList(Math.max(0, at - 2), at).stream().anyMatch(token -> token.is("between"));
        return tokens.get(at + 1).is("→") || between || (from && !clause.has(Cue.RANGE));
    }
}
