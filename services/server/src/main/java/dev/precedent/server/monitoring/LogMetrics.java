package dev.precedent.server.monitoring;

import dev.precedent.application.Precedent;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/** The log's position, and how far each kind of work trails it. */
@Singleton
class LogMetrics {
    /** Last, so that work which adapters start is included. */
    void register(
            @Observes @Priority(Integer.MAX_VALUE) StartupEvent started, Precedent precedent, MeterRegistry registry) {
        Gauge.builder("precedent.log.position", () -> precedent.core().watch().head())
                .description("The highest position in the event log")
                .register(registry);
        for (var backlog : precedent.backlogs()) {
            Gauge.builder("precedent.lag", backlog::lag)
                    .description("Events that this work has still to go over")
                    .baseUnit("events")
                    .tag("work", backlog.name())
                    .register(registry);
        }
    }
}
