package dev.precedent.application.erasure;

import dev.precedent.domain.erasure.Trace;
import dev.precedent.domain.event.Event;
import dev.precedent.domain.event.Recorded;
import dev.precedent.store.erasure.ErasureRows.Erased;
import dev.precedent.store.log.EventCodec;
import java.util.List;
import java.util.Objects;

/** Applies erasures, in their order, to stored events and to imported threads alike, so that the two stay equal. */
record Eraser(List<Erased> erasures) {
    static final String ERASED_POST = "[redacted]";

    /** A short wording of an erased post, such as "Thanks", is no secret where else it stands. */
    private static final int LONGEST_COMMONPLACE = 30;

    String text(String text) {
        var left = text;
        for (var erased : erasures) {
            if (erased.pseudonym() == null
                    && (erased.post() == null || erased.trace().length() > LONGEST_COMMONPLACE)) {
                left = erased.trace().mask(left);
            }
        }
        return left;
    }

    String person(String name) {
        for (var erased : erasures) {
            if (erased.pseudonym() != null && erased.trace().is(name)) {
                return erased.pseudonym();
            }
        }
        return text(name);
    }

    boolean erases(int post) {
        return erasures.stream().anyMatch(erased -> Objects.equals(erased.post(), post));
    }

    String body(int post, String body) {
        return erases(post) ? ERASED_POST : text(body);
    }

    Recorded event(Recorded recorded) {
        var event = switch (recorded.event()) {
            case Event.IssueOpened opened -> {
                var rest = (Event.IssueOpened) EventCodec.reword(opened, this::text);
                yield erases(0) ? new Event.IssueOpened(ERASED_POST, rest.title(), rest.labels(), rest.origin()) : rest;
            }
            // Its ref stays, since the next import finds the comment by it.
            case Event.CommentPosted e -> new Event.CommentPosted(body(e.post(), e.body()), e.post(), e.ref());
            case Event.CommentEdited e -> new Event.CommentEdited(body(e.post(), e.body()), e.post());
            case Event.IssueAssigned e ->
                new Event.IssueAssigned(e.assignees().stream().map(this::person).toList());
            case Event.FactStated e
            when e.source() != null && erases(e.source().span().post()) ->
                EventCodec.reword(e, text -> String.valueOf(Trace.MASK));
            default -> EventCodec.reword(recorded.event(), this::text);
        };
        return recorded.reworded(event, person(recorded.author().name()));
    }
}
