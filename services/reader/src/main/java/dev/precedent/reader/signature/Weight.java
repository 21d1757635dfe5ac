package dev.precedent.reader.signature;

/** How surely a line is the failure itself and not noise around it, weakest first. */
enum Weight {
    /** Said in prose, or logged as routine. */
    MENTIONED,
    /** What a launcher or build tool says after something else has failed. */
    AFTERMATH,
    /** An error that a program may well survive. */
    LOGGED,
    /** A named test that failed. */
    TEST,
    /** An exception or a diagnosed error. */
    RAISED,
    /** The process died of it. */
    FATAL
}
