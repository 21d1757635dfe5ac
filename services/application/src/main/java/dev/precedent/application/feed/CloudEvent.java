package dev.precedent.application.feed;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.precedent.application.input.ApiJson;
import dev.precedent.application.issue.StatusView;
import dev.precedent.domain.event.Event;
import dev.precedent.domain.event.EventType;
import dev.precedent.domain.event.Recorded;
import dev.precedent.domain.fact.Reference;
import dev.precedent.domain.fact.Trial;
import dev.precedent.domain.fact.Workaround;
import java.time.Instant;
import java.util.Objects;

/** An event as it is published, in the JSON format of CloudEvents 1.0. Its schema is named after its type. */
public record CloudEvent(
        String specversion,
        String id,
        String source,
        String subject,
        String type,
        Instant time,
        String datacontenttype,
        long position,
        ObjectNode data) {
    public static final String TYPE_PREFIX = "dev.precedent.";

    public static CloudEvent of(Recorded recorded) {
        var issue = recorded.issue();
        return new CloudEvent(
                "1.0",
                // The time keeps ids apart where a restored log uses a position a second time.
                recorded.position() + "-"
                        + Long.toHexString(recorded.recordedAt().toEpochMilli()),
                "/projects/" + issue.project(),
                "issues/" + issue.number(),
                TYPE_PREFIX + EventType.of(recorded.event()).id(),
                recorded.at(),
                "application/json",
                recorded.position(),
                data(recorded));
    }

    public String json() {
        return ApiJson.MAPPER.valueToTree(this).toString();
    }

    CloudEvent withData(ObjectNode other) {
        return new CloudEvent(specversion, id, source, subject, type, time, datacontenttype, position, other);
    }

    private static ObjectNode data(Recorded recorded) {
        var json = ApiJson.MAPPER;
        var data = json.createObjectNode()
                .put("project", recorded.issue().project())
                .put("number", recorded.issue().number())
                .put("author", recorded.author().name())
                .put("recordedAt", recorded.recordedAt().toString())
                .put("occurredAt", Objects.toString(recorded.occurredAt(), null));
        if (recorded.event() instanceof Event.FactStated stated) {
            var source = stated.source();
            data.put("fact", recorded.factId())
                    .put("basis", (source == null ? StatusView.Basis.DECLARED : StatusView.Basis.READ).id())
                    .set("span", json.valueToTree(source == null ? null : source.span()));
            data.setAll(json.<ObjectNode>valueToTree(stated.claim()));
            if (stated.claim() instanceof Reference reference) {
                // Its own "project" names the other issue's.
                data.put("project", recorded.issue().project()).put("otherProject", reference.project());
            } else if (stated.claim() instanceof Workaround workaround) {
                data.put("id", workaround.id());
            } else if (stated.claim() instanceof Trial trial) {
                data.withObjectProperty("workaround")
                        .put("id", trial.workaround().id());
            }
        } else {
            data.setAll(json.<ObjectNode>valueToTree(recorded.event()));
            if (data.remove("restates") != null) {
                data.put("fact", recorded.factId());
            }
        }
        return data;
    }
}
