package dev.precedent.server.web.find;

import dev.precedent.application.search.SearchPage;
import dev.precedent.domain.Named;
import dev.precedent.domain.issue.Status;
import dev.precedent.domain.knowledge.Standing;
import dev.precedent.server.web.Addresses;
import dev.precedent.server.web.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A query as it stands in the address, and the addresses of the searches one click away from it. */
public record TypedQuery(String text) {
    private static final int MOST_CHOICES = 8;
    private static final Pattern TERM = Pattern.compile("(?:[^\\s\"]++|\"[^\"]*+\"?)++");
    private static final String SORT = "sort:";
    private static final String PROJECT = "project:";

    public record Facet(String name, List<Choice> choices) {}

    /** Following a chosen one takes it out of the query again. */
    public record Choice(String label, int count, String address, boolean chosen) {}

    public List<Facet> facets(SearchPage found) {
        return found.facets().entrySet().stream()
                .filter(facet -> !facet.getValue().isEmpty())
                .map(facet -> new Facet(
                        facet.getKey(),
                        facet.getValue().stream()
                                .limit(MOST_CHOICES)
                                .map(count -> choice(facet.getKey(), count.value(), count.count()))
                                .toList()))
                .toList();
    }

    public List<Choice> orders() {
        var unsorted = terms().stream().filter(term -> !term.startsWith(SORT)).toList();
        return List.of(
                new Choice("Best match", 0, address(unsorted), unsorted.equals(terms())),
                order("Newest", "created", unsorted),
                order("Updated", "updated", unsorted),
                order("Most reported", "occurrences", unsorted));
    }

    public String continued(String cursor) {
        return Addresses.search(text) + "&after=" + Addresses.encode(cursor);
    }

    /** The one project that it is narrowed to. */
    Optional<String> project() {
        var named = terms().stream().filter(term -> term.startsWith(PROJECT)).toList();
        return named.size() == 1 ? Optional.of(named.getFirst().substring(PROJECT.length())) : Optional.empty();
    }

    private Choice order(String label, String key, List<String> unsorted) {
        return new Choice(label, 0, address(with(unsorted, SORT + key)), terms().contains(SORT + key));
    }

    private Choice choice(String facet, String value, int count) {
        var term = Addresses.qualified(facet, value);
        var others = terms().stream().filter(Predicate.not(term::equals)).toList();
        boolean chosen = others.size() < terms().size();
        var label = switch (facet) {
            case "status" ->
                Named.parse(Status.State.class, value).map(Words::words).orElse(value);
            case "workaround" ->
                Named.parse(Standing.class, value).map(Words::words).orElse(value);
            default -> value;
        };
        return new Choice(label, count, address(chosen ? others : with(others, term)), chosen);
    }

    private List<String> terms() {
        return TERM.matcher(text).results().map(MatchResult::group).toList();
    }

    private static List<String> with(List<String> terms, String term) {
        return Stream.concat(terms.stream(), Stream.of(term)).toList();
    }

    private static String address(List<String> terms) {
        return Addresses.search(String.join(" ", terms));
    }
}
