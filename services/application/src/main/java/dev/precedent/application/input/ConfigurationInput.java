package dev.precedent.application.input;

import dev.precedent.domain.Refusal;
import dev.precedent.domain.fact.Configuration;
import dev.precedent.domain.fact.Platform;
import dev.precedent.domain.fact.Vocabulary;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A stack as a caller names it.
 *
 * @param settings an object of names and values, or a list of strings
 */
public record ConfigurationInput(
        @Nullable List<ComponentInput> components,
        @Nullable List<String> platforms,
        @Nullable Object settings) {
    public static ConfigurationInput of(Configuration known) {
        return new ConfigurationInput(
                known.components().stream()
                        .map(c -> new ComponentInput(
                                c.name(),
                                c.version(),
                                c.origin() == null ? null : c.origin().id()))
                        .toList(),
                known.platforms().stream().map(Platform::name).toList(),
                known.settings());
    }

    public Configuration resolve(Vocabulary vocabulary) {
        return new Configuration(
                Input.each("components", components, (field, component) -> component.resolve(field, vocabulary))
                        .stream()
                        .distinct()
                        .toList(),
                Input.each("platforms", platforms, (field, name) -> vocabulary.platform(Input.name(field, name)))
                        .stream()
                        .distinct()
                        .toList(),
                Input.each("settings", settingLines(), (field, line) -> Input.text(field, line, Input.MAX_NOTE)));
    }

    private List<String> settingLines() {
        return switch (settings) {
            case null -> List.of();
            case Map<?, ?> named ->
                named.entrySet().stream()
                        .map(e -> e.getKey() + "=" + plain(e.getValue()))
                        .toList();
            case List<?> lines -> lines.stream().map(ConfigurationInput::plain).toList();
            default ->
                throw Refusal.invalid(
                        "settings", "must be an object such as {\"UCX_TLS\": \"rc\"}, or a list of strings");
        };
    }

    private static String plain(@Nullable Object value) {
        if (value == null || value instanceof Map || value instanceof List) {
            throw Refusal.invalid("settings", "values must be strings, numbers, true or false");
        }
        return value.toString();
    }
}
