package dev.precedent.reader.signature;

/** How surely a line is the failure itself and not noise around it, weakest first. */
enum Weight {
    /** What a launcher or build tool says after something else has failed. */
    AFTERMATH,
    /** Said in prose, or logged as routine. */
    MENTIONED,
    /** An error that a program may well survive. */
    LOGGED,
    /** An exception or a diagnosed error, which a passing test may also print. */
    RAISED,
    /** A signal, with nothing to say where. */
    SIGNALLED,
    /** A named test that failed. */
    TEST,
    /** The process died of it. */
    FATAL
}
