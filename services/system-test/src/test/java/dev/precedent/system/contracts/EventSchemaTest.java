package dev.precedent.system.contracts;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.precedent.domain.event.EventType;
import dev.precedent.harness.Api;
import dev.precedent.harness.Checkout;
import dev.precedent.system.SharedNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EventSchemaTest {
    private static final Path SCHEMAS = Checkout.root().resolve("schemas/events");
    private static final String CRASH = "solver: src/grid.c:88: refine: Assertion `cells_left == halo_cells' failed.";

    private final Api admin = SharedNode.admin();
    private final String project = admin.newProject("private");

    @Test
    void aRealEventOfEveryTypeFitsItsSchema() {
        causeEveryTypeOfEvent();
        var registry = SchemaRegistry.withDefaultDialect(
                SpecificationVersion.DRAFT_2020_12, builder -> builder.schemas(EventSchemaTest::schemaText));
        var seen = new TreeSet<String>();

        for (var event : admin.events("/events?project=" + project)) {
            var type = event.get("type").asText().substring("dev.precedent.".length());
            var schema = registry.getSchema(SchemaLocation.of("file:///events/" + type + ".schema.json"));
            assertThat(schema.validate(event.toString(), InputFormat.JSON))
                    .as(event.toString())
                    .isEmpty();
            ((ObjectNode) event.get("data")).put("unlisted", 1);
            assertThat(schema.validate(event.toString(), InputFormat.JSON)).isNotEmpty();
            seen.add(type);
        }

        assertThat(seen)
                .containsExactlyInAnyOrderElementsOf(
                        Stream.of(EventType.values()).map(EventType::id).toList());
    }

    private void causeEveryTypeOfEvent() {
        admin.importThreads(List.of(Map.of(
                "project", project, "ref", "7", "title", "Imported", "duplicate_of", List.of(Map.of("ref", "8")))));
        var issue = admin.newIssue(project, "Crash", "It crashes with UCX 1.16.0:\n```\n" + CRASH + "\n```");
        admin.post(issue + "/comments", Map.of("body", "It also fails with UCX 1.17.0."))
                .ok();
        admin.post(issue + "/comments", Map.of("body", "Fixed in UCX 1.18.0. Closing."))
                .ok();
        admin.post(
                        admin.newIssue(project, "Slow", "It is slow.") + "/comments",
                        Map.of("body", "Which compiler did you use?"))
                .ok();
        admin.send("PATCH", issue, Map.of("title", "Abort", "labels", List.of("bug"), "assignees", List.of("maint1")))
                .ok();
        admin.awaitSearchable();
        admin.send("PATCH", issue + "/comments/1", Map.of("body", "Never mind."))
                .ok();
        admin.send("DELETE", issue + "/comments/1", null).ok();
        var workaround =
                admin.post(issue + "/workarounds", Map.of("text", "UCX_TLS=rc")).ok();
        admin.post(issue + "/workarounds/" + workaround.get("id").asText() + "/trials", Map.of("outcome", "works"))
                .ok();
        admin.post(issue + "/retractions", Map.of("fact", workaround.get("fact")))
                .ok();
        admin.post(issue + "/fixes", Map.of("component", "ucx", "branch", "1.17", "fixed", "1.17.1"))
                .ok();
        admin.post(issue + "/links", Map.of("kind", "duplicate-of", "number", 1))
                .ok();
        admin.send("DELETE", issue + "/links/" + project + "/1", null).ok();
        for (int i = 0; i < 2; i++) {
            admin.post("/projects/" + project + "/failures", Map.of("log", CRASH))
                    .ok();
        }
        admin.post(issue + "/redactions", Map.of("text", "Never mind")).ok();
        admin.awaitSearchable();
    }

    private static String schemaText(String uri) {
        try {
            return uri.startsWith("file:")
                    ? Files.readString(SCHEMAS.resolve(uri.substring(uri.lastIndexOf('/') + 1)))
                    : null;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
