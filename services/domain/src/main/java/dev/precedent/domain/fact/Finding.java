package dev.precedent.domain.fact;

/** A claim that the reader found, and where. */
public record Finding(Claim claim, Span span) {}
