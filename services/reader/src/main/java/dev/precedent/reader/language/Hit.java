package dev.precedent.reader.language;

/** A cue phrase in a sentence, from one token up to but not including another. */
public record Hit(Cue cue, int from, int to) {}
