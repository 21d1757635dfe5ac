package dev.precedent.server.maintenance;

import dev.precedent.store.log.EventLog;
import dev.precedent.store.log.Projections;
import dev.precedent.store.sql.Database;
import java.io.IOException;
import java.time.Clock;

/** What verify and rebuild have in common. */
final class Comparison {
    private static final int NAMED = 20;

    private Comparison() {}

    /** Prints the outcome and returns the exit code. */
    static int run(Database database, boolean repair) throws IOException {
        // Migrating is for a node that starts: older ones may still be running.
        if (!database.migrations().load().validateWithResult().validationSuccessful) {
            throw new IOException("The database is not at this release's schema. Use the release that serves it.");
        }
        var projections = new Projections(database, Clock.systemUTC());
        long holes = projections.holes();
        if (holes > 0) {
            throw new IOException("The log itself lacks " + holes + " events or their texts. Restore a backup.");
        }
        var report = repair ? projections.rebuild() : projections.verify();
        var differing = report.differing();
        if (differing.isEmpty()) {
            System.out.println("All " + report.issues() + " issues match the log.");
            return 0;
        }
        for (long id : differing.subList(0, Math.min(NAMED, differing.size()))) {
            System.out.println(new EventLog(database)
                    .readIssue(id, 0, id, 1).events().stream()
                            .map(opening -> opening.issue().label())
                            .findFirst()
                            .orElse("state with the id " + id + " and no events"));
        }
        System.out.println(differing.size() + " of " + report.issues() + " issues "
                + (repair ? "were repaired." : "differ from the log. precedent rebuild repairs them."));
        return repair ? 0 : 1;
    }
}
