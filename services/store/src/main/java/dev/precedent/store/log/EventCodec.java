package dev.precedent.store.log;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.ContextualSerializer;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import dev.precedent.domain.Verbatim;
import dev.precedent.domain.event.Event;
import dev.precedent.domain.event.EventType;
import dev.precedent.store.sql.StoredJson;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Splits an event into its structure, which the log keeps for ever, and its strings, which can be erased. The split goes
 * by type and not by a list of fields, so a new field cannot carry a pasted secret into the permanent half.
 */
public final class EventCodec {
    private static final ObjectMapper MAPPER = StoredJson.builder()
            .addModule(new SimpleModule()
                    .addSerializer(String.class, new StringToIndex())
                    .addDeserializer(String.class, new IndexToString()))
            .build();

    private EventCodec() {}

    /** In {@code data}, each string is replaced by its index in {@code strings}. */
    public record Encoded(String data, List<String> strings) {}

    public static Encoded encode(Event event) {
        var table = new StringTable(new ArrayList<>());
        try {
            var data = MAPPER.writer().withAttribute(StringTable.class, table).writeValueAsString(event);
            return new Encoded(data, List.copyOf(table.strings));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        } finally {
            table.strings.clear();
        }
    }

    public static Event decode(EventType type, Encoded encoded) {
        var table = new StringTable(new ArrayList<>(encoded.strings));
        try {
            return MAPPER.readerFor(type.eventClass())
                    .withAttribute(StringTable.class, table)
                    .readValue(encoded.data);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        } finally {
            table.strings.clear();
        }
    }

    /** The same event with each erasable string passed through {@code change}. */
    public static Event reword(Event event, UnaryOperator<String> change) {
        var encoded = encode(event);
        var strings = encoded.strings.stream().map(change).toList();
        return strings.equals(encoded.strings)
                ? event
                : decode(EventType.of(event), new Encoded(encoded.data, strings));
    }

    /** Emptied after use: Jackson keeps the attributes of the first call for each type, and so would keep its text. */
    private record StringTable(List<String> strings) {}

    private static final class StringToIndex extends JsonSerializer<String> implements ContextualSerializer {
        @Override
        public void serialize(String value, JsonGenerator out, SerializerProvider context) throws IOException {
            var strings = ((StringTable) context.getAttribute(StringTable.class)).strings;
            out.writeNumber(strings.size());
            strings.add(value);
        }

        @Override
        public JsonSerializer<?> createContextual(SerializerProvider context, @Nullable BeanProperty property) {
            // The name of an enum constant is a string too, and belongs to the structure.
            boolean erasable = property != null
                    && property.getAnnotation(Verbatim.class) == null
                    && !property.getType().isEnumType();
            return erasable ? this : ToStringSerializer.instance;
        }
    }

    private static final class IndexToString extends JsonDeserializer<String> {
        @Override
        public String deserialize(JsonParser in, DeserializationContext context) throws IOException {
            return in.currentToken().isNumeric()
                    ? ((StringTable) context.getAttribute(StringTable.class)).strings.get(in.getIntValue())
                    : in.getText();
        }
    }
}
