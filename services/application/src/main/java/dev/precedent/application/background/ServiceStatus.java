package dev.precedent.application.background;

import dev.precedent.store.log.LogWatch;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * How far the log and the work behind it have got.
 *
 * @param searchable reading and indexing have caught up
 * @param settled all background work has
 * @param lag for each kind of work, the events it has still to go over
 */
public record ServiceStatus(long position, boolean searchable, boolean settled, Map<String, Long> lag) {
    public static ServiceStatus of(LogWatch watch, List<Backlog> backlogs) {
        long position = watch.sync().position();
        var lag = new LinkedHashMap<String, Long>();
        boolean searchable = true;
        for (var backlog : backlogs) {
            long behind = backlog.lag();
            lag.put(backlog.name(), behind);
            searchable &= behind == 0 || !backlog.holdsUpSearch();
        }
        // One kind of work may have appended events since another was found idle.
        long after = watch.sync().position();
        return new ServiceStatus(
                after,
                searchable && after == position,
                after == position && lag.values().stream().allMatch(behind -> behind == 0),
                lag);
    }
}
