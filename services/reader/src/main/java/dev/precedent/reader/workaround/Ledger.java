package dev.precedent.reader.workaround;

import dev.precedent.domain.fact.Component;
import dev.precedent.domain.fact.Configuration;
import dev.precedent.domain.fact.Finding;
import dev.precedent.domain.fact.Observation;
import dev.precedent.domain.fact.Outcome;
import dev.precedent.domain.fact.Trial;
import dev.precedent.domain.fact.Trial.Result;
import dev.precedent.reader.language.Clause;
import dev.precedent.reader.language.Cue;
import dev.precedent.reader.language.Passage;
import dev.precedent.reader.mention.Mention;
import dev.precedent.reader.observation.Stack;
import dev.precedent.reader.workaround.Course.Step;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What one post proposes, and its last word on each thing that it tried. */
public final class Ledger {
    private static final int LONGEST_NOTE = 160;

    private final List<Finding> proposals = new ArrayList<>();
    private final Map<Candidate, Step> verdicts = new LinkedHashMap<>();

    /** The ledgers of a thread's posts, by their numbers. A post that says nothing of workarounds has none. */
    public static Map<Integer, Ledger> of(List<Trail> trails, Judge judge) {
        var ledgers = new HashMap<Integer, Ledger>();
        for (var trail : trails) {
            for (var step : judge.decide(trail).map(Course::steps).orElse(List.of())) {
                if (step.stance() != Stance.NONE) {
                    ledgers.computeIfAbsent(step.remark().post().post().number(), number -> new Ledger())
                            .add(trail.candidate(), step);
                }
            }
        }
        return ledgers;
    }

    private void add(Candidate candidate, Step step) {
        var remark = step.remark();
        boolean givenApart =
                step.raises() && remark.anchor().start() != remark.verdict().start();
        if (step.stance() == Stance.OFFERS || givenApart) {
            proposals.add(new Finding(candidate.workaround(), remark.post().span(remark.anchor())));
        }
        if (step.stance() != Stance.OFFERS) {
            verdicts.put(candidate, step);
        }
    }

    /** Whether the author tried one, and so has the fault. */
    public boolean hasTrials() {
        return !verdicts.isEmpty();
    }

    /** Whether the clause's success is owed to a setting, so that its stack is still affected. */
    public boolean rescues(Clause clause) {
        return hasTrials()
                && verdicts.keySet().stream().noneMatch(Candidate::isMove)
                && verdicts.values().stream()
                        .anyMatch(step -> step.stance() == Stance.WORKS
                                && step.remark().verdict().start() == clause.start());
    }

    /** The versions that were moved to, whose outcome is that of the trial. */
    public List<Mention.Version> moves() {
        var moves = new ArrayList<Mention.Version>(0);
        verdicts.forEach((candidate, step) -> {
            if (candidate.version() != null && step.stance().isTrial()) {
                moves.add(candidate.version());
            }
        });
        return moves;
    }

    public List<Finding> findings() {
        var findings = new ArrayList<>(proposals);
        verdicts.forEach((candidate, step) -> {
            var post = step.remark().post();
            var clause = step.remark().verdict();
            var result = !step.stance().isTrial()
                    ? Result.CHALLENGED
                    : step.stance() == Stance.WORKS ? Result.WORKS : Result.FAILS;
            var stack = candidate.isMove()
                    ? Configuration.EMPTY
                    : new Stack().add(clause).configuration();
            findings.add(new Finding(
                    new Trial(candidate.workaround(), result, stack, note(post, clause, result)), post.span(clause)));
            var version = candidate.version();
            if (version != null && result != Result.CHALLENGED) {
                var alone = new Configuration(
                        List.of(new Component(version.component(), version.version())), List.of(), List.of());
                var outcome = result == Result.WORKS ? Outcome.WORKS : Outcome.FAILS;
                findings.add(new Finding(new Observation(outcome, alone, null), post.span(clause)));
            }
        });
        return findings;
    }

    private static @Nullable String note(Passage post, Clause verdict, Result result) {
        var sentence = verdict.sentence();
        boolean noted = result == Result.CHALLENGED || (result == Result.WORKS && sentence.has(Cue.COST));
        return noted && sentence.end() - sentence.start() <= LONGEST_NOTE
                ? post.words(sentence.start(), sentence.end())
                : null;
    }
}
