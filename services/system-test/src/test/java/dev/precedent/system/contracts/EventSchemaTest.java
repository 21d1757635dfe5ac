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
import dev.precedent.system.EveryEvent;
import dev.precedent.system.SharedNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EventSchemaTest {
    private static final Path SCHEMAS = Checkout.root().resolve("schemas/events");

    private final Api admin = SharedNode.admin();
    private final String project = admin.newProject("private");

    @Test
    void aRealEventOfEveryTypeFitsItsSchema() {
        EveryEvent.cause(admin, project);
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
