package dev.precedent.server.monitoring;

import dev.precedent.application.Precedent;
import dev.precedent.store.sql.StoreException;
import jakarta.inject.Singleton;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;

/** Ready when the database answers and nothing that requests depend on is still being built. */
@Readiness
@Singleton
class NodeReadiness implements HealthCheck {
    private final Precedent precedent;

    NodeReadiness(Precedent precedent) {
        this.precedent = precedent;
    }

    @Override
    public HealthCheckResponse call() {
        var response = HealthCheckResponse.named("node");
        try {
            precedent.core().watch().sync();
        } catch (StoreException e) {
            return response.down().withData("database", "not available").build();
        }
        var building = precedent.backlogs().stream()
                .filter(backlog -> !backlog.ready())
                .toList();
        building.forEach(backlog -> response.withData(backlog.name(), "being built"));
        return response.status(building.isEmpty()).build();
    }
}
