package dev.precedent.domain.knowledge;

import dev.precedent.domain.fact.Fact;
import dev.precedent.domain.fact.Trial;
import dev.precedent.domain.fact.Workaround;
import dev.precedent.domain.knowledge.Knowledge.TrialEntry;
import dev.precedent.domain.knowledge.Knowledge.WorkaroundEntry;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;

/** Works out each workaround's standing from what people said of it, in order. */
final class Workarounds {
    private Workarounds() {}

    static List<WorkaroundEntry> of(List<Fact> inOrder) {
        var mentions = new LinkedHashMap<String, List<Fact>>();
        for (var fact : inOrder) {
            if (fact.claim() instanceof Workaround || fact.claim() instanceof Trial) {
                mentions.computeIfAbsent(subject(fact).id(), id -> new ArrayList<>())
                        .add(fact);
            }
        }
        return mentions.entrySet().stream()
                .map(e -> entry(e.getKey(), e.getValue()))
                .toList();
    }

    private static Workaround subject(Fact fact) {
        return fact.claim() instanceof Trial trial ? trial.workaround() : (Workaround) fact.claim();
    }

    private static WorkaroundEntry entry(String id, List<Fact> mentions) {
        var latest = new LinkedHashMap<List<String>, TrialEntry>();
        for (var fact : mentions) {
            if (fact.claim() instanceof Trial trial) {
                // A later success answers the doubts raised so far. It does not cancel another person's failure.
                if (trial.result() == Trial.Result.WORKS) {
                    latest.values().removeIf(earlier -> earlier.outcome() == Trial.Result.CHALLENGED);
                }
                var author = fact.author().name();
                latest.put(
                        List.of(author, trial.configuration().key()),
                        new TrialEntry(author, trial.result(), trial.configuration(), trial.note(), Evidence.of(fact)));
            }
        }
        var trials = List.copyOf(latest.values());
        return new WorkaroundEntry(
                id, subject(mentions.getFirst()).text(), standing(trials), trials, Tally.evidence(mentions));
    }

    private static Standing standing(List<TrialEntry> trials) {
        var results = trials.stream().map(TrialEntry::outcome).collect(Collectors.toSet());
        if (results.contains(Trial.Result.WORKS)) {
            return results.size() == 1 ? Standing.WORKS : Standing.DISPUTED;
        }
        return results.contains(Trial.Result.FAILS) ? Standing.FAILS : Standing.UNTESTED;
    }
}
