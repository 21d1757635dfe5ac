package dev.precedent.application.operation;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.precedent.application.input.ApiJson;
import dev.precedent.application.input.Required;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;

/** JSON Schemas of request records: names and types from the record itself, the rest from {@code fields.json}. */
public final class RequestSchemas {
    private static final JsonNode NOTES = notes();

    private RequestSchemas() {}

    public static ObjectNode of(Class<?> record) {
        var schema = ApiJson.MAPPER.createObjectNode().put("type", "object").put("additionalProperties", false);
        var properties = schema.putObject("properties");
        var notes = NOTES.path(record.getSimpleName());
        for (var component : record.getRecordComponents()) {
            var property = ofType(component.getGenericType());
            // A note on a name alone holds for every record that has no note of its own.
            if ((notes.has(component.getName()) ? notes : NOTES.path("*")).get(component.getName())
                    instanceof ObjectNode note) {
                property.setAll(note.deepCopy());
            }
            if (component.isAnnotationPresent(Required.class)) {
                schema.withArrayProperty("required").add(component.getName());
            }
            properties.set(component.getName(), property);
        }
        return schema;
    }

    /** Adds the address fields that an operation needs, all required, to the schema of an object. */
    public static ObjectNode withAddress(ObjectNode schema, Address.Reach reach) {
        var address = of(Address.class).path("properties");
        for (var field : reach.fields()) {
            schema.withObjectProperty("properties").set(field, address.get(field));
            schema.withArrayProperty("required").add(field);
        }
        return schema;
    }

    private static ObjectNode ofType(Type type) {
        var schema = ApiJson.MAPPER.createObjectNode();
        return switch (type) {
            case ParameterizedType list ->
                schema.put("type", "array").set("items", ofType(list.getActualTypeArguments()[0]));
            case Class<?> nested when nested.isRecord() -> of(nested);
            case Class<?> number when Number.class.isAssignableFrom(number) -> schema.put("type", "integer");
            default ->
                schema.put(
                        "type",
                        type.equals(String.class) ? "string" : type.equals(Boolean.class) ? "boolean" : "object");
        };
    }

    private static JsonNode notes() {
        try (var file = RequestSchemas.class.getResourceAsStream("fields.json")) {
            return ApiJson.MAPPER.readTree(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
