package dev.precedent.domain.event;

import dev.precedent.domain.Named;
import dev.precedent.domain.fact.Conclusion;
import dev.precedent.domain.fact.Fix;
import dev.precedent.domain.fact.Observation;
import dev.precedent.domain.fact.Question;
import dev.precedent.domain.fact.Reference;
import dev.precedent.domain.fact.Signature;
import dev.precedent.domain.fact.Trial;
import dev.precedent.domain.fact.Workaround;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** The stored and published name of each kind of event. A change of shape needs a new version. */
public enum EventType implements Named {
    ISSUE_OPENED("issue.opened", Event.IssueOpened.class),
    ISSUE_RETITLED("issue.retitled", Event.IssueRetitled.class),
    ISSUE_LABELLED("issue.labelled", Event.IssueLabelled.class),
    ISSUE_ASSIGNED("issue.assigned", Event.IssueAssigned.class),
    ISSUE_LINKED("issue.linked", Event.IssueLinked.class),
    ISSUE_UNLINKED("issue.unlinked", Event.IssueUnlinked.class),
    ISSUE_REDACTED("issue.redacted", Event.IssueRedacted.class),
    COMMENT_POSTED("comment.posted", Event.CommentPosted.class),
    COMMENT_EDITED("comment.edited", Event.CommentEdited.class),
    COMMENT_DELETED("comment.deleted", Event.CommentDeleted.class),
    STATUS_CHANGED("status.changed", Event.StatusChanged.class),
    FAILURE_OCCURRED("failure.occurred", Event.FailureOccurred.class),
    FACT_RETRACTED("fact.retracted", Event.FactRetracted.class),
    FACT_WITHDRAWN("fact.withdrawn", Event.FactWithdrawn.class),
    ENVIRONMENT_REPORTED("environment.reported", Observation.class),
    WORKAROUND_PROPOSED("workaround.proposed", Workaround.class),
    WORKAROUND_TRIED("workaround.tried", Trial.class),
    SIGNATURE_FOUND("signature.found", Signature.class),
    QUESTION_ASKED("question.asked", Question.class),
    ISSUE_REFERENCED("issue.referenced", Reference.class),
    FIX_DECLARED("fix.declared", Fix.class),
    STATUS_SUGGESTED("status.suggested", Conclusion.class);

    private static final Map<Class<?>, EventType> BY_SHAPE =
            Arrays.stream(values()).collect(Collectors.toMap(type -> type.shape, type -> type));
    private static final Map<String, EventType> BY_ID =
            Arrays.stream(values()).collect(Collectors.toMap(EventType::id, type -> type));

    private final String id;
    private final Class<?> shape;

    EventType(String name, Class<?> shape) {
        this.id = name + ".v1";
        this.shape = shape;
    }

    public static EventType of(Event event) {
        return Objects.requireNonNull(BY_SHAPE.get(
                event instanceof Event.FactStated stated ? stated.claim().getClass() : event.getClass()));
    }

    public static EventType named(String id) {
        return Objects.requireNonNull(
                BY_ID.get(id), () -> "The log holds an event of a later version of Precedent: " + id);
    }

    /** The name with its version, such as {@code issue.opened.v1}. */
    @Override
    public String id() {
        return id;
    }

    /** Whether the thread has to be read again after it. */
    public boolean changesText() {
        return this == ISSUE_OPENED || this == COMMENT_POSTED || Event.Edit.class.isAssignableFrom(shape);
    }

    public Class<? extends Event> eventClass() {
        return Event.class.isAssignableFrom(shape) ? shape.asSubclass(Event.class) : Event.FactStated.class;
    }
}
