package dev.precedent.search.query;

import dev.precedent.domain.Named;
import dev.precedent.domain.fact.Vocabulary;
import dev.precedent.domain.issue.Status;
import dev.precedent.domain.knowledge.Standing;
import dev.precedent.domain.verdict.Flag;
import dev.precedent.domain.version.VersionRange;
import dev.precedent.search.index.Fields;
import dev.precedent.search.index.Tag;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.lucene.search.Query;
import org.jspecify.annotations.Nullable;

/** What each qualifier means. */
final class Qualifiers {
    static final String SORT = "sort";

    private static final Map<String, String> TEXT_FIELDS = Map.of("title", Fields.TITLE, "signature", Fields.SIGNATURE);
    private static final Pattern RANGE_SIGNS = Pattern.compile("^[<>=~^!*]|\\.\\.|@");
    private static final Pattern NO_COMPONENT = Pattern.compile("[<>=]|^@[^/]*$|^v?\\d+\\.[\\d.]+$");

    private interface Meaning {
        Query of(Token token, Vocabulary vocabulary);
    }

    private static final Map<String, Meaning> MEANINGS = Map.ofEntries(
            Map.entry("project", exactly(Tag.PROJECT)),
            Map.entry("label", exactly(Tag.LABEL)),
            Map.entry("author", exactly(Tag.AUTHOR)),
            Map.entry("assignee", exactly(Tag.ASSIGNEE)),
            Map.entry("ref", exactly(Tag.REF)),
            Map.entry("is", (token, vocabulary) -> is(token)),
            Map.entry("status", oneOf(Tag.STATUS, ids(Status.State.values()))),
            Map.entry("reason", oneOf(Tag.REASON, ids(Status.Reason.values()))),
            Map.entry("workaround", (token, vocabulary) -> workaround(token)),
            Map.entry("created", (token, vocabulary) -> Dates.query(Fields.CREATED, token)),
            Map.entry("updated", (token, vocabulary) -> Dates.query(Fields.UPDATED, token)),
            Map.entry("platform", platform(Tag.FAILS_ON)),
            Map.entry("works-on", platform(Tag.WORKS_ON)),
            Map.entry("affects", versions(Tag.AFFECTS)),
            Map.entry("component", versions(Tag.AFFECTS)),
            Map.entry("works", versions(Tag.WORKS)),
            Map.entry("fixed-in", versions(Tag.FIXED_IN)));

    private final Vocabulary vocabulary;

    Qualifiers(Vocabulary vocabulary) {
        this.vocabulary = vocabulary;
    }

    static boolean exists(String name) {
        return MEANINGS.containsKey(name) || TEXT_FIELDS.containsKey(name) || name.equals(SORT);
    }

    /** The field to search, for a qualifier that takes words. */
    static @Nullable String textField(String name) {
        return TEXT_FIELDS.get(name);
    }

    Query query(Token token) {
        if (token.value().isBlank()) {
            throw token.expected("a value, with no space before it");
        }
        return Objects.requireNonNull(MEANINGS.get(token.name())).of(token, vocabulary);
    }

    /** The token's value in lower case, if it is among the choices. */
    static String choice(Token token, List<String> choices) {
        var value = token.value().toLowerCase(Locale.ROOT);
        if (!choices.contains(value)) {
            throw token.expected("one of " + String.join(", ", choices));
        }
        return value;
    }

    private static Meaning exactly(Tag tag) {
        return (token, vocabulary) -> tag.is(token.value());
    }

    private static Meaning oneOf(Tag tag, List<String> choices) {
        return (token, vocabulary) -> tag.is(choice(token, choices));
    }

    private static Meaning platform(Tag tag) {
        return (token, vocabulary) -> tag.is(vocabulary.platform(token.value()).name());
    }

    private static Query is(Token token) {
        return switch (choice(token, List.of("open", "closed", "regression", "reopenable"))) {
            case "regression" -> Tag.FLAG.is(Flag.Kind.REGRESSION.id());
            case "reopenable" -> Tag.FLAG.is(Flag.Kind.REOPEN.id());
            case "open" -> openOrClosed(true);
            default -> openOrClosed(false);
        };
    }

    private static Query openOrClosed(boolean open) {
        return Tag.STATUS.isAnyOf(Arrays.stream(Status.State.values())
                .filter(state -> state.open() == open)
                .map(Status.State::id)
                .toList());
    }

    private static Query workaround(Token token) {
        var standings = ids(Standing.values());
        var value = choice(
                token,
                Stream.concat(standings.stream(), Stream.of("any", "none")).toList());
        return switch (value) {
            case "any" -> Tag.WORKAROUND.isAnyOf(standings);
            case "none" -> Queries.not(Tag.WORKAROUND.isAnyOf(standings));
            default -> Tag.WORKAROUND.is(value);
        };
    }

    private static Meaning versions(Tag tag) {
        return (token, vocabulary) -> {
            var value = token.value();
            // An npm scope begins with an @ of its own.
            int at = value.indexOf('@', 1);
            if (at >= 0) {
                var range =
                        new Token(token.kind(), token.offset() + at + 1, token.name(), value.substring(at + 1), true);
                return versions(tag, vocabulary.component(value.substring(0, at)), range);
            }
            var component = tag.is(vocabulary.component(value));
            if (tag == Tag.FIXED_IN) {
                return Queries.anyOf(List.of(component, versions(tag, Tag.ANY_COMPONENT, token)));
            }
            if (NO_COMPONENT.matcher(value).find()) {
                throw token.expected("a component, as in ucx or ucx@>=1.16");
            }
            return component;
        };
    }

    private static Query versions(Tag tag, String component, Token token) {
        var range = VersionRange.parse(token.value());
        if (range.isEmpty()) {
            if (token.value().isBlank() || RANGE_SIGNS.matcher(token.value()).find()) {
                throw token.expected("a version or a range here, such as 1.16, >=1.16 or 1.14..1.17");
            }
            return tag.startingWith(component, token.value());
        }
        if (range.get().isEmpty()) {
            throw token.expected("a range with the older version first");
        }
        return tag.within(component, range.get());
    }

    private static List<String> ids(Named[] constants) {
        return Arrays.stream(constants).map(Named::id).toList();
    }
}
