package dev.precedent.server.web;

import dev.precedent.application.issue.IssueView;
import dev.precedent.application.search.SearchHit;
import dev.precedent.domain.issue.IssueKey;
import dev.precedent.domain.knowledge.Knowledge.WorkaroundEntry;
import dev.precedent.domain.knowledge.Standing;
import dev.precedent.search.index.Card;
import dev.precedent.server.web.issue.Subject;
import io.quarkus.qute.TemplateExtension;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** What templates need of lists and addresses. */
final class Shorthand {
    private static final int REMEDIES_IN_A_LIST = 3;

    private Shorthand() {}

    @TemplateExtension
    static <T> List<T> limited(List<T> all, int most) {
        return all.subList(0, Math.min(most, all.size()));
    }

    @TemplateExtension
    static String joined(List<String> names) {
        return String.join(", ", names);
    }

    @TemplateExtension
    static String unfenced(String snippet) {
        return snippet.replace("```", "");
    }

    @TemplateExtension
    static String encoded(String value) {
        return Addresses.encode(value);
    }

    @TemplateExtension
    static List<WorkaroundEntry> helpful(List<WorkaroundEntry> workarounds) {
        return helping(workarounds, WorkaroundEntry::state);
    }

    @TemplateExtension
    static List<Card.Remedy> helpful(SearchHit hit) {
        return helping(hit.workarounds(), Card.Remedy::state);
    }

    @TemplateExtension(namespace = "to")
    static String issue(String project, int number) {
        return Addresses.issue(project, number);
    }

    @TemplateExtension(namespace = "to")
    static String post(String project, int number, int post) {
        return Addresses.post(new IssueKey(project, number), post);
    }

    @TemplateExtension(namespace = "to")
    static String tagged(String qualifier, String value) {
        return Addresses.search(Addresses.qualified(qualifier, value));
    }

    @TemplateExtension(namespace = "to")
    static String sources(IssueView issue, Object entry) {
        return Addresses.issue(issue.project(), issue.number()) + "/sources?of=" + Subject.idOf(entry);
    }

    /** Those that have worked for somebody, the undisputed first. */
    private static <T> List<T> helping(List<T> workarounds, Function<T, Standing> state) {
        return Stream.of(Standing.WORKS, Standing.DISPUTED)
                .flatMap(standing -> workarounds.stream().filter(each -> state.apply(each) == standing))
                .limit(REMEDIES_IN_A_LIST)
                .toList();
    }
}
