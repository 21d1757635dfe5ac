package dev.precedent.server.mcp;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.precedent.application.Precedent;
import dev.precedent.application.access.Call;
import dev.precedent.application.access.Caller;
import dev.precedent.application.input.ApiJson;
import dev.precedent.application.operation.Address;
import dev.precedent.application.operation.Operation;
import dev.precedent.application.operation.Operations;
import dev.precedent.application.operation.RequestSchemas;
import dev.precedent.server.rest.Problems;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An operation as an MCP tool, whose arguments are its address and its request side by side. */
record Tool(Operation<?> operation, String description) {
    /** One post can hold a log of megabytes, which would crowd everything else out of a model's context. */
    private static final int MOST_CHARS = 20_000;

    private static final String IDEMPOTENCY_KEY = "idempotencyKey";

    /** The answer as JSON, or a problem document. */
    record Result(String json, boolean failed) {}

    String name() {
        return operation.id();
    }

    boolean readOnly() {
        return Operations.QUESTIONS.contains(operation);
    }

    Map<String, Object> inputSchema() {
        var schema = RequestSchemas.withAddress(RequestSchemas.of(operation.requestType()), operation.reach());
        if (!readOnly()) {
            schema.withObjectProperty("properties")
                    .putObject(IDEMPOTENCY_KEY)
                    .put("type", "string")
                    .put("description", "Any unique text. A retry with the same key stores nothing twice.");
        }
        return ApiJson.MAPPER.convertValue(schema, new TypeReference<>() {});
    }

    Result call(Precedent precedent, Caller caller, @Nullable Map<String, Object> arguments) {
        try {
            ObjectNode request = ApiJson.MAPPER.valueToTree(Objects.requireNonNullElse(arguments, Map.of()));
            var address =
                    ApiJson.convert(request.deepCopy().retain(operation.reach().fields()), Address.class);
            var key = request.remove(operation.reach().fields()).remove(IDEMPOTENCY_KEY);
            var call = new Call(caller, key == null || key.isNull() ? null : key.asText(), null);
            JsonNode answer = ApiJson.MAPPER.valueToTree(operation.run(precedent, call, address, request));
            shorten(answer);
            return new Result(answer.toString(), false);
        } catch (RuntimeException failure) {
            return new Result(
                    ApiJson.MAPPER.valueToTree(Problems.describe(failure)).toString(), true);
        }
    }

    private static void shorten(JsonNode node) {
        if (node instanceof ObjectNode object && object.path("body").asText().length() > MOST_CHARS) {
            var body = object.path("body").asText();
            int headEnd = body.offsetByCodePoints(MOST_CHARS / 2, -1);
            int tailStart = body.offsetByCodePoints(body.length() - MOST_CHARS / 2, 1);
            object.put(
                    "body",
                    body.substring(0, headEnd) + "\n[" + (tailStart - headEnd) + " characters left out]\n"
                            + body.substring(tailStart));
        }
        node.forEach(Tool::shorten);
    }
}
