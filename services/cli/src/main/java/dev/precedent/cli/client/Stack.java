package dev.precedent.cli.client;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Components and platforms as they are typed: ucx@1.16.0, ucx/1.16.0 or ucx=1.16.0, and a bare name for a platform. */
public final class Stack {
    private static final Pattern COMPONENT = Pattern.compile("(.+?)(?:@|==?|/(?=v?\\d|main$|master$))([^@=]+)");

    private Stack() {}

    public static void addTo(ObjectNode request, List<String> words) {
        for (String word : words) {
            Matcher component = COMPONENT.matcher(word.strip());
            if (component.matches()) {
                request.withArrayProperty("components")
                        .addObject()
                        .put("name", component.group(1))
                        .put("version", component.group(2));
            } else {
                request.withArrayProperty("platforms").add(word.strip());
            }
        }
    }
}
