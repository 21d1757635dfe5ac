package dev.precedent.application.input;

import dev.precedent.domain.fact.Component;
import dev.precedent.domain.fact.Vocabulary;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A component as a caller names it. */
public record ComponentInput(
        @Required @Nullable String name,
        @Nullable String version,
        @Nullable String origin) {
    private static final Pattern LEADING_V = Pattern.compile("^[vV](?=\\d)");

    public Component resolve(String field, Vocabulary vocabulary) {
        return Input.within(
                field,
                () -> new Component(
                        vocabulary.component(Input.name("name", name)),
                        version("version", version),
                        origin == null ? null : Input.choice("origin", origin, Component.Origin.class)));
    }

    public static @Nullable String version(String field, @Nullable String value) {
        var version = Input.optionalName(field, value);
        return version == null ? null : LEADING_V.matcher(version).replaceFirst("");
    }
}
