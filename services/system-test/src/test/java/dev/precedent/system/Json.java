package dev.precedent.system;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Short ways into JSON answers. */
public final class Json {
    private Json() {}

    /** For each element of a list, the named fields joined by spaces. */
    public static List<String> rows(Iterable<JsonNode> list, String... pointers) {
        return StreamSupport.stream(list.spliterator(), false)
                .map(item -> Stream.of(pointers)
                        .map(pointer -> item.at("/" + pointer).asText())
                        .collect(Collectors.joining(" ")))
                .toList();
    }
}
