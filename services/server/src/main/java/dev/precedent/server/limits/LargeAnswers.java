package dev.precedent.server.limits;

import dev.precedent.application.Precedent;
import dev.precedent.store.sql.Headroom;
import io.quarkus.arc.Arc;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import org.jboss.resteasy.reactive.server.core.CurrentRequestManager;

/** Lets a few requests at a time load and send megabytes of text. Background work has few threads, and needs no limit. */
@Singleton
class LargeAnswers implements Headroom {
    /** A full page: as it comes from the database, decoded, and on its way out. */
    private static final long COST = 40 << 20;

    private static final String HAS_ROOM = LargeAnswers.class.getName();

    private final Room room = new Room(Runtime.getRuntime().maxMemory() / 4);

    void install(@Observes StartupEvent started, Precedent precedent) {
        precedent.core().database().limitBy(this);
    }

    @Override
    public boolean take(boolean patient) {
        // Background work goes on for a moment after the container has gone.
        var container = Arc.container();
        var request = container != null && container.requestContext().isActive() ? CurrentRequestManager.get() : null;
        if (request == null || request.getProperty(HAS_ROOM) != null) {
            return true;
        }
        boolean taken = room.take(request, COST, patient);
        if (taken) {
            request.setProperty(HAS_ROOM, true);
        }
        return taken;
    }
}
