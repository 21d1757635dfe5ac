package dev.precedent.reader.signature;

import dev.precedent.domain.fact.Signature.Kind;

/**
 * The line that says what went wrong.
 *
 * @param site the file or function that the line names as its origin, or empty
 * @param last the last line that the message was taken from
 */
record Headline(MessageFormat format, String message, String site, Line first, Line last) {

    Kind kind() {
        return format.kind();
    }
}
