package dev.precedent.domain.erasure;

import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;

/**
 * Finds what is left of erased text in strings that were worked out from it: cut short, in lower case, or with its
 * numbers normalised. A run of four characters is a remnant if the erased text had it and no text that stays has.
 * Give it all derived strings first, then all others.
 */
public final class Remnants {
    private static final int RUN = 4;

    private final Set<Long> derived = new HashSet<>();
    private final Set<Long> erased = new HashSet<>();
    private final Set<Long> kept = new HashSet<>();

    public void derived(String text) {
        for (int at = 0; at + RUN <= text.length(); at++) {
            derived.add(runAt(text, at));
        }
    }

    /** A string as somebody wrote it, before and after the erasure. */
    public void written(String before, String after) {
        if (!before.equals(after)) {
            collect(before, erased);
        }
        collect(after, kept);
    }

    /** The text that was asked to go, which a log that was read and not stored may have held. */
    public void erased(String text) {
        collect(text, erased);
    }

    public String mask(String text) {
        var covered = new BitSet();
        for (int at = 0; at + RUN <= text.length(); at++) {
            long run = runAt(text, at);
            if (erased.contains(run) && !kept.contains(run)) {
                covered.set(at, at + RUN);
            }
        }
        return Trace.cover(text, covered);
    }

    private void collect(String text, Set<Long> into) {
        for (int at = 0; at + RUN <= text.length() && !derived.isEmpty(); at++) {
            Long run = runAt(text, at);
            if (derived.contains(run)) {
                into.add(run);
            }
        }
    }

    private static long runAt(String text, int at) {
        long run = 0;
        for (int i = at; i < at + RUN; i++) {
            run = run << Character.SIZE | Character.toLowerCase(text.charAt(i));
        }
        return run;
    }
}
