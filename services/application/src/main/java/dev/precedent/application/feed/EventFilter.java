package dev.precedent.application.feed;

import dev.precedent.application.input.Input;
import dev.precedent.domain.Refusal;
import dev.precedent.domain.event.EventType;
import dev.precedent.domain.event.Recorded;
import dev.precedent.search.query.SearchQuery;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which events a subscriber wants. All of the parts that are given must hold.
 *
 * @param types names without prefix and version, such as {@code issue.opened}
 * @param query the issue must be among its hits
 */
public record EventFilter(
        @Nullable String project,
        List<String> types,
        @Nullable SearchQuery query) {
    private static final Pattern DECORATION =
            Pattern.compile("^" + Pattern.quote(CloudEvent.TYPE_PREFIX) + "|\\.v\\d+$");

    /** Takes a type with or without its prefix and version, and {@code comment.*} for all that begin so. */
    static List<String> resolveTypes(@Nullable List<String> given) {
        var known = Stream.of(EventType.values()).map(type -> bare(type.id())).toList();
        return Input.each("types", given, (field, name) -> {
                    var wanted = bare(name.strip());
                    var found = known.stream()
                            .filter(type -> wanted.endsWith("*")
                                    ? type.startsWith(wanted.substring(0, wanted.length() - 1))
                                    : type.equals(wanted))
                            .toList();
                    if (found.isEmpty()) {
                        throw Refusal.invalid(field, "must be one of " + String.join(", ", known));
                    }
                    return found;
                })
                .stream()
                .flatMap(List::stream)
                .distinct()
                .toList();
    }

    boolean admitsType(Recorded recorded) {
        return types.isEmpty()
                || types.contains(bare(EventType.of(recorded.event()).id()));
    }

    private static String bare(String type) {
        return DECORATION.matcher(type).replaceAll("");
    }
}
