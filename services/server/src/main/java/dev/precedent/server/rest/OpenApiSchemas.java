package dev.precedent.server.rest;

import dev.precedent.application.input.ApiJson;
import dev.precedent.application.input.Required;
import io.quarkus.smallrye.openapi.OpenApiFilter;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.jboss.jandex.ClassInfo;
import org.jboss.jandex.IndexView;
import org.jspecify.annotations.Nullable;

/** Puts into the OpenAPI schemas what the scanner cannot see: enums' API names, and which fields may be null or absent. */
@OpenApiFilter(stages = OpenApiFilter.RunStage.BUILD, priority = 2)
public class OpenApiSchemas implements OASFilter {
    private final List<ClassInfo> records;

    public OpenApiSchemas(IndexView index) {
        records = index.getKnownClasses().stream()
                .filter(type -> type.isRecord() && type.name().toString().startsWith("dev.precedent."))
                .toList();
    }

    @Override
    public void filterOpenAPI(OpenAPI api) {
        var components = api.getComponents();
        var enums = new HashSet<String>();
        components.getSchemas().forEach((name, schema) -> {
            if (schema.getEnumeration() != null) {
                enums.add(name);
            } else if (schema.getProperties() != null) {
                recordBehind(name, schema).ifPresent(type -> describe(type, schema));
            }
        });
        enums.forEach(components::removeSchema);
        components.removeSchema("JsonNode");
        components.addSchema(
                "ObjectNode", typed(Schema.SchemaType.OBJECT).description("See the schema for the event's type"));
    }

    static Schema typed(Schema.SchemaType type) {
        return OASFactory.createSchema().addType(type);
    }

    /** The scanner names a schema after its class, with a digit added where two share a name. */
    private Optional<Class<?>> recordBehind(String name, Schema schema) {
        return records.stream()
                .filter(type -> name.startsWith(type.simpleName()))
                .filter(type ->
                        type.recordComponents().size() == schema.getProperties().size()
                                && type.recordComponents().stream()
                                        .allMatch(part -> schema.getProperties().containsKey(part.name())))
                // Fix and FixInput have the same fields, and the index lists them in any order.
                .max(Comparator.comparingInt(type -> type.simpleName().length()))
                .map(OpenApiSchemas::load);
    }

    private static void describe(Class<?> type, Schema schema) {
        for (var part : type.getRecordComponents()) {
            var property = Objects.requireNonNull(schema.getProperties().get(part.getName()));
            if (part.getType().isEnum()) {
                property = choices(part.getType());
            } else if (elementType(part) instanceof Class<?> element && element.isEnum()) {
                property.setItems(choices(element));
            }
            if (!part.getAnnotatedType().isAnnotationPresent(Nullable.class)
                    || part.isAnnotationPresent(Required.class)) {
                schema.addRequired(part.getName());
            } else if (property.getRef() != null || property.getEnumeration() != null) {
                property = OASFactory.createSchema().addAnyOf(property).addAnyOf(typed(Schema.SchemaType.NULL));
            } else if (property.getType() != null) {
                property.addType(Schema.SchemaType.NULL);
            }
            schema.addProperty(part.getName(), property);
        }
    }

    private static @Nullable Object elementType(RecordComponent part) {
        return part.getGenericType() instanceof ParameterizedType list ? list.getActualTypeArguments()[0] : null;
    }

    private static Schema choices(Class<?> type) {
        return typed(Schema.SchemaType.STRING)
                .enumeration(Stream.of(type.getEnumConstants())
                        .<Object>map(
                                constant -> ApiJson.MAPPER.valueToTree(constant).asText())
                        .toList());
    }

    private static Class<?> load(ClassInfo type) {
        try {
            return Class.forName(type.name().toString(), false, OpenApiSchemas.class.getClassLoader());
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }
}
