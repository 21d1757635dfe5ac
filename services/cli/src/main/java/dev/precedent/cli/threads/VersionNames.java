package dev.precedent.cli.threads;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.precedent.cli.client.Json;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the version in what trackers call one: "Release 3.2.0" is, and "2014 Sprint 07" or "unspecified" is not. */
final class VersionNames {
    private static final Pattern DOTTED = Pattern.compile(
            "(?i)(?<name>\\p{L}[\\p{L}\\d _+-]*?)??[ _-]?v?(?<version>\\d+(?:\\.(?:\\d+|x))+[\\w.+~-]*)(?: (?<stage>alpha|beta|rc|m) ?(?<count>\\d*))?(?: .*)?");
    private static final Pattern WHOLE =
            Pattern.compile("(?i)(?:(?<name>\\p{L}+) ?)??v?(?<version>\\d{1,3})(?: branch)?");
    private static final Pattern BRANCH = Pattern.compile("(?i)master|main|trunk");
    private static final Pattern NO_PRODUCT = Pattern.compile("(?i)|v|r|rel|release|version|ver|branch");
    private static final Pattern PLAN =
            Pattern.compile("(?i).*\\b(?:sprint|iteration|milestone|week|phase|q|m)(?:\\b|\\d).*");

    private VersionNames() {}

    /** Gives the version, and a name only if the text has one; otherwise it is a version of the project itself. */
    static Optional<ObjectNode> parse(String given) {
        String text = given.strip();
        if (BRANCH.matcher(text).matches()) {
            return Optional.of(component("", text.toLowerCase(Locale.ROOT)));
        }
        if (text.length() > 100) {
            return Optional.empty();
        }
        Matcher dotted = DOTTED.matcher(text);
        if (dotted.matches()) {
            String name = Objects.toString(dotted.group("name"), "");
            String stage = dotted.group("stage") == null
                    ? ""
                    : "-" + dotted.group("stage").toLowerCase(Locale.ROOT) + dotted.group("count");
            return PLAN.matcher(name).matches()
                    ? Optional.empty()
                    : Optional.of(component(name, dotted.group("version") + stage));
        }
        Matcher whole = WHOLE.matcher(text);
        return whole.matches() && !PLAN.matcher(text).matches()
                ? Optional.of(component(Objects.toString(whole.group("name"), ""), whole.group("version")))
                : Optional.empty();
    }

    private static ObjectNode component(String name, String version) {
        ObjectNode component = Json.object().put("version", version);
        return NO_PRODUCT.matcher(name.strip()).matches() ? component : component.put("name", ProjectKeys.from(name));
    }
}
