package dev.precedent.reader.language;

import java.util.EnumSet;
import java.util.Set;

/** What a phrase signals. Each has a section in one of the cue files, which explains it. */
public enum Cue {
    CURE,
    GOOD,
    RUNS,
    THANKS,
    SAME,
    BAD,
    FAULT,
    ME_TOO,
    NOT,
    WITHOUT,
    MODAL,
    SUGGESTS,
    UNTRIED,
    NEUTRAL,

    TURN,
    DITTO,
    IMPERATIVE,
    EXPECTED,
    EXAMPLE,
    ELSEWHERE,
    OWN_STACK,
    NOT_A_REPORT,
    DEFERS,
    CHATTER,

    MOVE,
    TRIED,
    REMEDY,
    PERSISTS,
    REMOVED,
    GATHERS,
    ANAPHOR,
    ABOUT_VERSION,
    ABOUT_SETTING,
    FIRST,
    SECOND,
    THIRD,
    LAST,
    ALL,
    RETRACTS,
    CHALLENGES,
    COST,

    CLOSES,
    STAYS_OPEN,
    FIXED,
    SHIPPED,
    PENDING,
    DUPLICATE,
    TRACKED,
    REFUSES,
    UNSUPPORTED_CONFIG,
    WONT_FIX,
    CANNOT_REPRODUCE,
    UPSTREAM,
    USER_ERROR,
    STALE,
    REOPEN_WHEN,

    VENDOR,
    SELF_BUILT,
    BUNDLED,
    HANG,
    CRASH,
    WRONG_RESULT,
    SLOWDOWN,
    BUILD_FAILURE,
    OUT_OF_MEMORY;

    /** These compete for words: "no change" is one cue, not a negation and a noun. */
    static final Set<Cue> EXCLUSIVE = EnumSet.range(CURE, NEUTRAL);
}
