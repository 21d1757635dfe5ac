package dev.precedent.reader.observation;

import dev.precedent.domain.fact.Finding;
import dev.precedent.domain.fact.Outcome;
import dev.precedent.domain.fact.Span;
import dev.precedent.reader.language.Clause;
import dev.precedent.reader.language.Cue;
import dev.precedent.reader.language.Passage;
import dev.precedent.reader.language.Sense.Grounds;
import dev.precedent.reader.language.Speaker;
import dev.precedent.reader.mention.Mention;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gathers what the clauses of one post show, on the way to whole observations. */
final class Sightings {
    private static final int MOST = 200;
    /** Beyond these a post is a list of packages, which the rules can read alone. */
    private static final int MOST_REVIEWED = 100;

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
    private final Review review;
    private final Rivals rivals;
    private int reviewed;
    private @Nullable String symptom;

    /** @param cleared the versions seen working so far, which a later mention in passing does not condemn */
    Sightings(Set<Mention> cleared, Set<Mention> mistyped, Review review, Rivals rivals) {
        this.review = review;
        this.rivals = rivals;
        this.cleared = cleared;
        this.mistyped = mistyped;
    }

    /** @param outcome that of the passage's clause at {@code index}, by the rules */
    void add(Passage passage, int index, @Nullable Outcome outcome) {
        var clause = passage.clauses().get(index);
        if (symptom == null && outcome != null && clause.fails()) {
            symptom = SYMPTOMS.stream()
                    .filter(entry -> clause.has(entry.getKey()))
                    .map(Map.Entry::getValue)
                    .findFirst()
                    .orElse(null);
        }
        if (clause.mentions(Mention.class).isEmpty()) {
            return;
        }
        var outcomes = new HashMap<Integer, Outcome>();
        for (int at = clause.from(); at < clause.to(); at++) {
            var seen = outcomeAt(new Review.Spot(passage, index, at), outcome);
            if (seen != null) {
                outcomes.put(at, seen);
            }
        }
        var stack = new Stack().add(clause, at -> outcomes.get(at) == Outcome.FAILS);
        if (outcome == Outcome.FAILS && passage.opens() && describesRun(clause)) {
            clause.mentions(Mention.Setting.class).stream()
                    .filter(setting -> setting.form() == Mention.Form.ASSIGNMENT)
                    .map(Mention.Setting::text)
                    .filter(text -> Character.isUpperCase(text.charAt(0)) && text.contains("="))
                    .limit(MOST_SETTINGS)
                    .forEach(stack.settings::add);
        }
        add(stack, passage.span(clause), Outcome.FAILS);
        add(new Stack().add(clause, at -> outcomes.get(at) == Outcome.WORKS), passage.span(clause), Outcome.WORKS);
        // By the rules alone, so that what the review is asked does not depend on its own answers.
        if (outcome == Outcome.WORKS) {
            cleared.addAll(clause.mentions(Mention.Version.class));
        }
    }

    private @Nullable Outcome outcomeAt(Review.Spot spot, @Nullable Outcome ofClause) {
        var mention = spot.token().mention();
        if (mention == null
                || mistyped.contains(mention)
                || spot.clause().sentence().covers(Cue.ELSEWHERE, spot.at())) {
            return null;
        }
        var ruled = ofClause == null ? null : ruled(spot.clause(), spot.at(), ofClause);
        boolean part = mention instanceof Mention.Version || mention instanceof Mention.Place;
        return part && spot.passage().speaker() != Speaker.BOT && reviewed++ < MOST_REVIEWED
                ? review.of(mention, spot, ruled, rivals)
                : ruled;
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

    private @Nullable Outcome ruled(Clause clause, int at, Outcome ofClause) {
        if (isLeftBehind(clause, at)) {
            // What one moved from had the other outcome, unless the move changed nothing.
            boolean stayed = clause.has(Cue.PERSISTS) || clause.restsOn(Grounds.REMEDY);
            return ofClause == Outcome.WORKS || stayed ? Outcome.FAILS : Outcome.WORKS;
        }
        var mention = clause.sentence().tokens().get(at).mention();
        boolean inPassing = clause.sense() == null && !clause.printed() && cleared.contains(mention);
        return inPassing ? null : ofClause;
    }

    private static boolean describesRun(Clause clause) {
        return !clause.works()
                && !clause.under(Cue.TRIED)
                && !clause.has(Cue.REMOVED)
                && !clause.restsOn(Grounds.REMEDY)
                && !clause.has(Cue.PERSISTS);
    }

    /** The first version of "from 1.2 to 1.3", "1.2 → 1.3" or "changed between 1.2 and 1.3". */
    static boolean isLeftBehind(Clause clause, int at) {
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
