package dev.precedent.store.log;

import dev.precedent.domain.event.Recorded;
import java.util.List;

/** A committed change: its result and the events it appended, also when it is a replay of an earlier request. */
public record Written<R>(R result, List<Recorded> events) {}
