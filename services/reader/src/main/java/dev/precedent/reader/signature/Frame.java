package dev.precedent.reader.signature;

/**
 * One line of a stack trace.
 *
 * @param name the function, or empty when the trace has no symbol for it
 * @param number its place in the trace, or {@link #UNNUMBERED}
 * @param outermostFirst whether this kind of trace ends at the failure, as Python's does
 */
record Frame(String name, int number, boolean outermostFirst) {
    static final int UNNUMBERED = -1;
}
