package dev.precedent.server.kafka;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.precedent.application.input.ApiJson;
import dev.precedent.application.operation.Operation;
import dev.precedent.application.operation.Operations;
import dev.precedent.application.operation.RequestSchemas;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class CommandSchemaTest {
    @Test
    void thePublishedSchemaIsThatOfTheRequestRecords() throws IOException {
        var schema = ApiJson.MAPPER
                .createObjectNode()
                .put("$schema", "https://json-schema.org/draft/2020-12/schema")
                .put("title", "Kafka command")
                .put(
                        "description",
                        "The value of a record on precedent.commands. Its token goes in the header authorization.");
        Operations.COMMANDS.forEach(command -> schema.withArrayProperty("oneOf").add(schemaOf(command)));
        var made = Path.of("target/kafka-command.schema.json");
        Files.writeString(made, schema.toPrettyString() + "\n");

        assertThat(Path.of(System.getProperty("precedent.root"), "schemas/kafka-command.schema.json"))
                .as("Copy services/server/%s to schemas/", made)
                .hasSameTextualContentAs(made);
    }

    private static ObjectNode schemaOf(Operation<?> command) {
        var schema = RequestSchemas.of(CommandRecord.class);
        var properties = schema.withObjectProperty("properties").retain("command", "idempotencyKey", "ifMatch");
        properties.putObject("command").put("const", command.id());
        schema.withArrayProperty("required").add("command");
        RequestSchemas.withAddress(schema, command.reach());
        var data = RequestSchemas.of(command.requestType());
        properties.set("data", data);
        if (data.has("required")) {
            schema.withArrayProperty("required").add("data");
        }
        return schema;
    }
}
