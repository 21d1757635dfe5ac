package dev.precedent.reader.language;

import dev.precedent.domain.fact.Outcome;

/** How a clause says that things went, and on what grounds. */
public record Sense(Outcome outcome, Grounds grounds) {
    /** From the weakest to the strongest. */
    public enum Grounds {
        /** A verb such as "runs", or a negated verb that no cue knows. */
        HINT,
        /** A fault is named. */
        NOUN,
        THANKS,
        ME_TOO,
        VERB,
        /** A change did or did not remove the fault. */
        REMEDY
    }

    public boolean works() {
        return outcome == Outcome.WORKS;
    }

    public boolean atLeast(Grounds least) {
        return grounds.compareTo(least) >= 0;
    }

    Sense opposite() {
        return new Sense(works() ? Outcome.FAILS : Outcome.WORKS, grounds);
    }
}
