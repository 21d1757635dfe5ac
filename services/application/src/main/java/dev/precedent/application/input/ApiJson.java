package dev.precedent.application.input;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.exc.StreamReadException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.cfg.CoercionAction;
import com.fasterxml.jackson.databind.cfg.CoercionInputShape;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.type.LogicalType;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import dev.precedent.domain.Refusal;
import dev.precedent.domain.fact.Claim;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The JSON that callers send and get, on every interface. */
public final class ApiJson {
    private static final int DEEPEST = 64;
    private static final int MOST_TOKENS = 250_000;

    /** Strict, because a misspelt field that is dropped in silence loses what it said. */
    public static final ObjectMapper MAPPER = configure(new ObjectMapper());

    private ApiJson() {}

    @JsonTypeInfo(use = JsonTypeInfo.Id.NONE)
    private interface Untagged {}

    public static ObjectMapper configure(ObjectMapper mapper) {
        mapper.getFactory().setStreamReadConstraints(constraints(MOST_TOKENS));
        // As a number, version 1.10 would arrive as 1.1.
        mapper.coercionConfigFor(LogicalType.Textual)
                .setCoercion(CoercionInputShape.Float, CoercionAction.Fail)
                .setCoercion(CoercionInputShape.Integer, CoercionAction.Fail)
                .setCoercion(CoercionInputShape.Boolean, CoercionAction.Fail);
        return mapper.registerModule(new JavaTimeModule())
                .addMixIn(Claim.class, Untagged.class)
                .disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS)
                .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
                .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION);
    }

    /** The count of tokens is bounded because {@code [{},{},...]} takes twenty times its size once it is parsed. */
    public static StreamReadConstraints constraints(int tokens) {
        return StreamReadConstraints.builder()
                .maxNestingDepth(DEEPEST)
                .maxTokenCount(tokens)
                .build();
    }

    /** For interfaces that are handed bytes. */
    public static JsonNode parse(byte[] json) {
        try {
            return MAPPER.readTree(json);
        } catch (JsonProcessingException e) {
            throw refusal(e);
        } catch (IOException e) {
            throw new Refusal(Refusal.Kind.INVALID, null, "The text is not UTF-8");
        }
    }

    public static byte[] bytes(Object answer) {
        try {
            return MAPPER.writeValueAsBytes(answer);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static <T> T convert(JsonNode object, Class<T> record) {
        if (!object.isObject()) {
            throw new Refusal(Refusal.Kind.INVALID, null, "Expected one JSON object");
        }
        try {
            return MAPPER.treeToValue(object, record);
        } catch (JsonProcessingException e) {
            throw refusal(e);
        }
    }

    /** Says which field is wrong and why, without Java's names and without quoting the input. */
    public static Refusal refusal(JsonProcessingException failure) {
        var cause = failure.getCause() instanceof JsonProcessingException inner ? inner : failure;
        var field = failure instanceof JsonMappingException mapping ? path(mapping) : null;
        return switch (cause) {
            case StreamConstraintsException tooMuch ->
                new Refusal(
                        Refusal.Kind.TOO_LARGE,
                        field,
                        "The JSON is nested more than " + DEEPEST
                                + " deep, has too many values, or one that is too long");
            case StreamReadException malformed -> new Refusal(Refusal.Kind.INVALID, field, malformed(malformed));
            case UnrecognizedPropertyException unknown ->
                new Refusal(
                        Refusal.Kind.INVALID,
                        field,
                        "is not a known field; known are "
                                + unknown.getKnownPropertyIds().stream()
                                        .map(String::valueOf)
                                        .sorted()
                                        .collect(Collectors.joining(", ")));
            case MismatchedInputException mismatch
            when field != null -> Refusal.invalid(field, "must be " + expected(mismatch.getTargetType()));
            default ->
                new Refusal(
                        Refusal.Kind.INVALID,
                        field,
                        field == null ? "Expected one JSON object" : "has a value that does not fit");
        };
    }

    private static String malformed(StreamReadException failure) {
        var place = Objects.requireNonNullElse(failure.getLocation(), JsonLocation.NA);
        var message = String.valueOf(failure.getOriginalMessage());
        var why = message.startsWith("Duplicate field")
                ? "a field is given twice"
                : message.contains("UTF-8")
                        ? "the text is not UTF-8"
                        : message.contains("CTRL-CHAR")
                                ? "a line break or control character in a string is not escaped"
                                : message.contains("end-of-input")
                                        ? "it ends too early"
                                        : "unexpected character or number";
        return "Malformed JSON at line " + place.getLineNr() + ", column " + place.getColumnNr() + ": " + why;
    }

    private static @Nullable String path(JsonMappingException failure) {
        var path = failure.getPath().stream()
                .map(step -> step.getFieldName() == null ? "[" + step.getIndex() + "]" : "." + step.getFieldName())
                .collect(Collectors.joining());
        return path.isEmpty() ? null : path.substring(1, Math.min(path.length(), Input.MAX_NAME));
    }

    private static String expected(@Nullable Class<?> type) {
        if (type == null || type == String.class) {
            return "a string";
        }
        if (Collection.class.isAssignableFrom(type)) {
            return "a list";
        }
        return type == Boolean.class
                ? "true or false"
                : Number.class.isAssignableFrom(type) ? "a whole number" : "an object";
    }
}
