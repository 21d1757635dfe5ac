package dev.precedent.server.web.issue;

import dev.precedent.application.input.ComponentInput;
import dev.precedent.application.issue.Facts;
import dev.precedent.application.issue.IssueView;
import dev.precedent.application.issue.StatusView;
import dev.precedent.domain.Digests;
import dev.precedent.domain.Refusal;
import dev.precedent.domain.knowledge.Evidence;
import dev.precedent.domain.knowledge.Knowledge.ObservationEntry;
import dev.precedent.domain.knowledge.Knowledge.PlatformEntry;
import dev.precedent.domain.knowledge.Knowledge.VersionEntry;
import dev.precedent.domain.knowledge.Knowledge.WorkaroundEntry;
import dev.precedent.domain.verdict.Flag;
import dev.precedent.server.web.Words;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Something that an issue's page says, whose sources can be looked up and corrected.
 *
 * @param stack what it would be called when stated anew; empty unless it is a version, a platform or a configuration
 */
public record Subject(Object entry, String kind, String title, String stack, List<Evidence> evidence) {
    public String id() {
        return idOf(entry);
    }

    /** The same for as long as the page would say the same. */
    public static String idOf(Object entry) {
        var subject = of(entry);
        var identity = switch (entry) {
            case ObservationEntry seen ->
                seen.outcome().id() + seen.configuration().key();
            case IssueView.SignatureView signature -> signature.fingerprint();

            default -> subject.stack.isEmpty() ? subject.title : subject.stack;
        };
        return Digests.sha256(subject.kind + "\n" + identity).substring(0, 12);
    }

    static Subject find(IssueView issue, @Nullable String id) {
        var statuses = Stream.of(issue.status(), issue.suggestedStatus())
                .filter(status -> status != null && status.basis() == StatusView.Basis.READ)
                .toList();
        return Stream.<List<?>>of(
                        statuses,
                        issue.workarounds(),
                        issue.versions(),
                        issue.platforms(),
                        issue.observations(),
                        issue.signatures(),
                        issue.openQuestions(),
                        issue.references(),
                        issue.fixes(),
                        issue.flags())
                .<Object>flatMap(List::stream)
                .filter(entry -> idOf(entry).equals(id))
                .findFirst()
                .map(Subject::of)
                .orElseThrow(() -> Refusal.conflict("The issue no longer says this. Reload the page"));
    }

    /** Of a configuration, only the version or platform that this is about. A fix is retracted whole. */
    Facts.Retraction retraction(IssueView issue, long fact, @Nullable String reason) {
        boolean fix =
                issue.fixes().stream().flatMap(each -> each.evidence().stream()).anyMatch(each -> each.fact() == fact);
        return new Facts.Retraction(
                fact,
                !fix && entry instanceof VersionEntry v ? new ComponentInput(v.component(), v.version(), null) : null,
                entry instanceof PlatformEntry platform ? platform.name() : null,
                reason);
    }

    /** What one source says of a workaround. */
    String reading(Evidence source) {
        return entry instanceof WorkaroundEntry workaround
                ? workaround.trials().stream()
                        .filter(trial -> trial.evidence().equals(source))
                        .map(trial -> Words.words(trial.outcome()))
                        .findFirst()
                        .orElse("Mentioned by")
                : source.span() == null ? "Stated by" : "Written by";
    }

    private static Subject of(Object entry) {
        return switch (entry) {
            case VersionEntry v ->
                judged(
                        v,
                        "Version",
                        v.component() + " " + v.version(),
                        v.outcome().id(),
                        v.evidence());
            case PlatformEntry p -> judged(p, "Platform", p.name(), p.outcome().id(), p.evidence());
            case ObservationEntry o ->
                judged(
                        o,
                        "Configuration",
                        String.join(", ", Words.parts(o.configuration())),
                        o.outcome().id(),
                        o.evidence());
            case WorkaroundEntry w -> new Subject(w, "Workaround", w.text(), "", w.evidence());
            case IssueView.SignatureView s -> new Subject(s, "Failure", Words.shown(s), "", s.evidence());
            case IssueView.QuestionView q -> new Subject(q, "Open question", q.text(), "", q.evidence());
            case IssueView.ReferenceView r ->
                new Subject(r, "Mention", Objects.toString(r.project(), "") + "#" + r.ref(), "", r.evidence());
            case IssueView.FixView f ->
                new Subject(f, "Fix", fixWords(f.component(), f.introduced(), f.fixed()), "", f.evidence());
            case Flag f -> new Subject(f, Words.words(f), f.explanation(), "", f.evidence());
            case StatusView s -> new Subject(s, "Ending", Words.words(s), "", s.evidence());
            default -> throw new IllegalArgumentException("Has no sources: " + entry.getClass());
        };
    }

    static String fixWords(String component, @Nullable String introduced, @Nullable String fixed) {
        return component
                + (introduced == null ? "" : ", introduced in " + introduced)
                + (fixed == null ? "" : ", fixed in " + fixed);
    }

    private static Subject judged(Object entry, String kind, String stack, String outcome, List<Evidence> evidence) {
        return new Subject(
                entry, kind, Words.capital(outcome) + (stack.isEmpty() ? "" : ": " + stack), stack, evidence);
    }
}
