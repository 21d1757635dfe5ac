package dev.precedent.domain.fact;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Components, platforms and settings (such as {@code UCX_TLS=rc}) that were used together. */
public record Configuration(
        @JsonProperty("components") List<Component> components,
        @JsonProperty("platforms") List<Platform> platforms,
        @JsonProperty("settings") List<String> settings) {
    public static final Configuration EMPTY = new Configuration(List.of(), List.of(), List.of());

    public boolean namesNothing() {
        return components.isEmpty() && platforms.isEmpty() && settings.isEmpty();
    }

    /** Equal for configurations that differ in order alone. */
    public String key() {
        return Stream.of(
                        components.stream()
                                .map(c -> c.origin() == null
                                        ? c.label()
                                        : c.label() + "/" + c.origin().id()),
                        platforms.stream().map(Platform::name),
                        settings.stream())
                .map(part -> part.sorted().distinct().collect(Collectors.joining(",")))
                .collect(Collectors.joining(";"));
    }
}
