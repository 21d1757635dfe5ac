package dev.precedent.store.access;

import java.time.Instant;

/** A project. A public one can be read without a token. */
public record Project(String key, boolean isPublic, Instant createdAt) {}
