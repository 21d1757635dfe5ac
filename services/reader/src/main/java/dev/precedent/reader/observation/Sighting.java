package dev.precedent.reader.observation;

import dev.precedent.domain.fact.Span;

/** The parts that one clause shows failing or working. */
record Sighting(Stack stack, Span span) {}
