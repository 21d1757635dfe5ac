package dev.precedent.search.query;

import dev.precedent.search.index.Spelling;

/** A text beside its folded form, in which offsets are the same. */
record Haystack(String text, String folded) {
    Haystack(String text) {
        this(text, Spelling.fold(text));
    }
}
