package dev.precedent.application.feed;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.precedent.domain.fact.Platform;
import java.util.Set;

/** An event without free text or people's names. A string is kept only if it is listed here, so a new field stays private. */
public final class Outline {
    private static final Set<String> KEPT = Set.of(
            "data.project",
            "data.otherProject",
            "data.ref",
            "data.relation",
            "data.recordedAt",
            "data.occurredAt",
            "data.basis",
            "data.id",
            "data.kind",
            "data.outcome",
            "data.result",
            "data.fingerprint",
            "data.component",
            "data.branch",
            "data.introduced",
            "data.fixed",
            "origin.ref",
            "origin.updatedAt",
            "status.state",
            "status.reason",
            "link.kind",
            "issue.project",
            "workaround.id",
            "observation.outcome",
            "components.name",
            "components.version",
            "components.origin",
            "platforms.name",
            "platforms.kind");

    private Outline() {}

    public static CloudEvent of(CloudEvent event) {
        var data = event.data().deepCopy();
        prune("data", data);
        return event.withData(data);
    }

    /** Nothing but which issue it belongs to. */
    public static CloudEvent bare(CloudEvent event) {
        return event.withData(event.data().deepCopy().retain("project", "number"));
    }

    private static void prune(String name, JsonNode node) {
        if (node instanceof ObjectNode object) {
            // Any name that the catalog does not know is taken for a machine's.
            if (object.path("kind").asText().equals(Platform.Kind.MACHINE.id())) {
                object.remove("name");
            }
            object.properties()
                    .removeIf(field -> holdsText(field.getValue()) && !KEPT.contains(name + "." + field.getKey()));
            object.properties().forEach(field -> prune(field.getKey(), field.getValue()));
        } else {
            node.forEach(element -> prune(name, element));
        }
    }

    private static boolean holdsText(JsonNode value) {
        return value.isTextual() || (value.isArray() && value.valueStream().anyMatch(Outline::holdsText));
    }
}
