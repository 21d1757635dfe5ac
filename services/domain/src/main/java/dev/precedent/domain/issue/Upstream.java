package dev.precedent.domain.issue;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.precedent.domain.event.Event;
import dev.precedent.domain.event.Recorded;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the source tracker last said. An import is compared with this, so an unchanged source undoes nothing done here. */
public record Upstream(
        @JsonProperty("ref") String ref,
        @JsonProperty("url") @Nullable String url,
        @JsonProperty("summary") Summary summary,
        @JsonProperty("status") @Nullable Status status,
        @JsonProperty("updatedAt") Instant updatedAt) {
    Upstream after(Recorded recorded) {
        if (!recorded.imported()) {
            return this;
        }
        return new Upstream(
                ref,
                url,
                summary.after(recorded.event()),
                recorded.event() instanceof Event.StatusChanged changed ? changed.status() : status,
                Collections.max(List.of(updatedAt, recorded.at())));
    }
}
