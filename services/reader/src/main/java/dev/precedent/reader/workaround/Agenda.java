package dev.precedent.reader.workaround;

import dev.precedent.reader.language.Clause;
import dev.precedent.reader.language.Cue;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The workarounds that a thread has named, and those it is talking about now: what "that did it" refers to. */
final class Agenda {
    private static final int MOST = 40;

    private final List<Candidate> known = new ArrayList<>();
    private final List<Candidate> current = new ArrayList<>();
    private int currentPost = -1;

    Optional<Candidate> known(Candidate candidate) {
        return known.stream().filter(candidate::sameAs).findFirst();
    }

    boolean full() {
        return known.size() >= MOST;
    }

    /** Returns whether it is new to the thread. */
    boolean raise(Candidate candidate, int post) {
        if (post != currentPost) {
            current.clear();
            currentPost = post;
        }
        if (!current.contains(candidate)) {
            current.add(candidate);
        }
        return !known.contains(candidate) && known.add(candidate);
    }

    /** After a fix is announced, "works now" is about the fix. */
    void moveOn() {
        current.clear();
    }

    List<Candidate> current() {
        return List.copyOf(current);
    }

    List<Candidate> quotedIn(String quote) {
        return known.stream().filter(candidate -> quote.contains(candidate.version() == null ? candidate.key() : candidate.version().version())).toList();
    }

    /** What the clause picks out by number, kind or a word of its text; empty if it picks nothing. */
    List<Candidate> pickedBy(Clause clause, List<Candidate> among) {
        if (!among.isEmpty()) {
            int place = clause.has(Cue.FIRST) ? 0 : clause.has(Cue.SECOND) ? 1 : clause.has(Cue.THIRD) ? 2 : clause.has(Cue.LAST) ? among.size() - 1 : -1;
            if (place >= 0 && place < among.size() && among.size() > 1) {
                return List.of(among.get(place));
            }
            if (clause.has(Cue.ALL)) {
                return among;
            }
        }
        var byWord = among.stream().filter(candidate -> candidate.overlap(clause) > 0).max(Comparator.comparingLong(candidate -> candidate.overlap(clause)));
        if (byWord.isPresent()) {
            return List.of(byWord.get());
        }
        if (clause.has(Cue.ABOUT_SETTING) == clause.has(Cue.ABOUT_VERSION)) {
            return List.of();
        }
        boolean version = clause.has(Cue.ABOUT_VERSION);
        var ofKind = among.stream().filter(candidate -> (candidate.version() != null) == version).toList();
        return ofKind.isEmpty() ? known.reversed().stream().filter(candidate -> (candidate.version() != null) == version).limit(1).toList() : ofKind;
    }
}
