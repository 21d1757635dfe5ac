package dev.precedent.reader.workaround;

import dev.precedent.reader.language.Clause;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The workarounds that a thread has named, who has tried each, and which of them it is talking about now. */
final class Agenda {
    private static final int MOST = 40;
    private static final int POSTS_IN_MIND = 5;
    private static final int MOST_IN_BASELINE = 200;

    private final Map<Candidate, Set<String>> triers = new LinkedHashMap<>();
    private final Map<Candidate, Integer> offers = new HashMap<>();
    private final Set<String> baseline = new HashSet<>();
    private final List<Candidate> current = new ArrayList<>();
    private int currentPost = -1;
    private boolean yesMeansFailure;

    /** The thread's first spelling of this, or else itself. */
    Candidate known(Candidate candidate) {
        return triers.keySet().stream().filter(candidate::sameAs).findFirst().orElse(candidate);
    }

    boolean has(Candidate candidate) {
        return triers.containsKey(candidate);
    }

    boolean isFull() {
        return triers.size() >= MOST;
    }

    /** Notes a setting that the failing run had all along. */
    void addToBaseline(Candidate candidate) {
        if (baseline.size() < MOST_IN_BASELINE) {
            baseline.add(candidate.key());
        }
    }

    boolean inBaseline(Candidate candidate) {
        return baseline.contains(candidate.key());
    }

    /** @param offer shared by candidates that are to be used together */
    void raise(Candidate candidate, int post, int offer) {
        if (post != currentPost) {
            current.clear();
            currentPost = post;
        }
        if (!current.contains(candidate)) {
            current.add(candidate);
        }
        triers.putIfAbsent(candidate, new HashSet<>());
        offers.put(candidate, offer);
    }

    void noteQuestion(@Nullable Clause asking) {
        yesMeansFailure = asking != null && asking.fails() && asking.isFirm();
    }

    /** Whether the last suggestion was put as "does it still fail with this?". */
    boolean yesMeansFailure() {
        return yesMeansFailure;
    }

    void noteTrial(Candidate candidate, String author) {
        triers.getOrDefault(candidate, new HashSet<>()).add(author);
    }

    boolean wasTriedBy(Candidate candidate, String author) {
        return triers.getOrDefault(candidate, Set.of()).contains(author);
    }

    /** After a fix is announced, "works now" is about the fix, unless the same post suggests something. */
    void moveOn(int post) {
        if (post != currentPost) {
            current.clear();
        }
    }

    /** What a post with this number may answer without naming it. */
    List<Candidate> current(int post) {
        return post - currentPost > POSTS_IN_MIND ? List.of() : List.copyOf(current);
    }

    List<Candidate> all() {
        return List.copyOf(triers.keySet());
    }

    /** Of several alternatives, the first one, with whatever was offered as a part of it. */
    List<Candidate> firstOffer(List<Candidate> alternatives) {
        return alternatives.stream()
                .filter(candidate -> offers.getOrDefault(candidate, -1).equals(offers.get(alternatives.getFirst())))
                .toList();
    }
}
