package dev.precedent.server.web.issue;

import dev.precedent.domain.event.Event;
import dev.precedent.domain.event.EventType;
import dev.precedent.domain.event.Recorded;
import dev.precedent.domain.fact.Claim;
import dev.precedent.domain.fact.Conclusion;
import dev.precedent.domain.fact.Fix;
import dev.precedent.domain.fact.Link;
import dev.precedent.domain.fact.Observation;
import dev.precedent.domain.fact.Outcome;
import dev.precedent.domain.fact.Question;
import dev.precedent.domain.fact.Reference;
import dev.precedent.domain.fact.Signature;
import dev.precedent.domain.fact.Trial;
import dev.precedent.domain.fact.Workaround;
import dev.precedent.domain.issue.Status;
import dev.precedent.server.web.Words;
import java.time.Instant;
import java.util.Objects;

/** An event in words. {@code read} marks what the service worked out by itself, and {@code source} says from what. */
public record Happening(
        long position, Instant at, String author, boolean read, String source, String what, String detail) {
    private static final int LONGEST_DETAIL = 160;

    static Happening of(Recorded recorded) {
        var said = describe(recorded.event());
        var detail =
                said.detail.length() > LONGEST_DETAIL ? said.detail.substring(0, LONGEST_DETAIL) + "…" : said.detail;
        return new Happening(
                recorded.position(),
                recorded.at(),
                recorded.author().name(),
                recorded.event().derived(),
                source(recorded.event()),
                said.what,
                detail);
    }

    private static String source(Event event) {
        var source = event instanceof Event.FactStated stated ? stated.source() : null;
        if (source == null) {
            return "";
        }
        return source.span().post() == 0
                ? "from the report"
                : "from comment " + source.span().post();
    }

    private record Said(String what, String detail) {}

    private static Said describe(Event event) {
        return switch (event) {
            case Event.IssueOpened e -> new Said("Opened", e.title());
            case Event.IssueRetitled e -> new Said("Retitled", e.title());
            case Event.IssueLabelled e -> new Said("Labels set", Words.listed(e.labels()));
            case Event.IssueAssigned e -> new Said("Assignees set", Words.listed(e.assignees()));
            case Event.CommentPosted e -> new Said("Comment " + e.post(), e.body());
            case Event.CommentEdited e ->
                new Said(e.post() == 0 ? "Report edited" : "Comment " + e.post() + " edited", e.body());
            case Event.CommentDeleted e -> new Said("Comment " + e.post() + " deleted", "");
            case Event.StatusChanged e -> new Said("Status set", words(e.status()));
            case Event.FactStated e -> describe(e.claim());
            case Event.FactRetracted e ->
                new Said("Fact corrected", (Words.listed(e.parts()) + " " + Objects.toString(e.reason(), "")).strip());
            case Event.FailureOccurred e ->
                new Said("Occurred again", Words.words(e.observation().configuration()));
            case Event.IssueLinked e -> describe(e.link());
            case Event.IssueUnlinked e ->
                new Said("Unlinked from", e.link().issue().label());
            default ->
                new Said(
                        Words.capital(EventType.of(event)
                                .id()
                                .replaceFirst("\\.v\\d+$", "")
                                .replace('.', ' ')),
                        "");
        };
    }

    private static Said describe(Claim claim) {
        return switch (claim) {
            case Observation seen ->
                new Said(
                        seen.outcome() == Outcome.FAILS ? "Seen failing" : "Seen working",
                        Words.words(seen.configuration()));
            case Workaround workaround -> new Said("Workaround proposed", workaround.text());
            case Trial trial ->
                new Said("Workaround " + trial.result().id(), trial.workaround().text());
            case Signature signature -> new Said("Failure found", signature.message());
            case Question question -> new Said("Question asked", question.text());
            case Reference other ->
                new Said("Issue mentioned", Objects.toString(other.project(), "") + "#" + other.ref());
            case Fix fix -> new Said("Fix named", Subject.fixWords(fix.component(), fix.introduced(), fix.fixed()));
            case Conclusion conclusion -> new Said("Ending read", words(conclusion.status()));
            case Link link ->
                new Said(
                        Words.ofLink(link.kind(), link.incoming()), link.issue().label());
        };
    }

    private static String words(Status status) {
        return Words.ofStatus(status.state(), status.reason());
    }
}
