package dev.precedent.domain.command;

import dev.precedent.domain.Refusal;
import dev.precedent.domain.event.Event;
import dev.precedent.domain.fact.Claim;
import dev.precedent.domain.fact.Component;
import dev.precedent.domain.fact.Fact;
import dev.precedent.domain.fact.Fix;
import dev.precedent.domain.fact.Observation;
import dev.precedent.domain.fact.Parts;
import dev.precedent.domain.issue.Author;
import dev.precedent.domain.issue.IssueState;
import dev.precedent.domain.issue.Status;
import dev.precedent.domain.issue.Summary;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Something a person or a bot asks of one issue. Deciding changes nothing: it gives events, or a refusal. */
public sealed interface Command {
    /** Keeps one issue, with its history, small enough to load whole. */
    long MAX_THREAD_CHARS = 64L << 20;

    int MAX_STATED_FACTS = 10_000;

    List<Event> decide(IssueState issue, Author by);

    /** About how many characters it would write. */
    default int size() {
        return switch (this) {
            case PostComment post -> post.body.length();
            case EditPost edit -> edit.body.length();
            case Describe change -> change.body == null ? 0 : change.body.length();
            default -> 0;
        };
    }

    record PostComment(String body) implements Command {
        @Override
        public List<Event> decide(IssueState issue, Author by) {
            requireRoom(issue.head().progress().textSize() + body.length());
            return List.of(new Event.CommentPosted(body, issue.head().progress().posts(), null));
        }
    }

    record EditPost(int post, String body) implements Command {
        @Override
        public List<Event> decide(IssueState issue, Author by) {
            var old = issue.post(post);
            if (old.deleted()) {
                throw Refusal.conflict("Comment " + post + " was deleted");
            }
            requireRoom(issue.head().progress().textSize() + body.length());
            return old.body().equals(body) ? List.of() : List.of(new Event.CommentEdited(body, post));
        }
    }

    record DeleteComment(int post) implements Command {
        @Override
        public List<Event> decide(IssueState issue, Author by) {
            if (post == 0) {
                throw Refusal.conflict("The opening post cannot be deleted; edit it instead");
            }
            return issue.post(post).deleted() ? List.of() : List.of(new Event.CommentDeleted(post));
        }
    }

    /** A null field stays as it is. */
    record Describe(
            @Nullable String title,
            @Nullable String body,
            @Nullable List<String> labels,
            @Nullable List<String> assignees)
            implements Command {
        @Override
        public List<Event> decide(IssueState issue, Author by) {
            var events = changesTo(issue.head().summary());
            if (body != null) {
                events.addAll(new EditPost(0, body).decide(issue, by));
            }
            return events;
        }

        List<Event> changesTo(Summary old) {
            var events = new ArrayList<Event>();
            if (title != null && !title.equals(old.title())) {
                events.add(new Event.IssueRetitled(title));
            }
            if (labels != null && !Set.copyOf(labels).equals(Set.copyOf(old.labels()))) {
                events.add(new Event.IssueLabelled(labels));
            }
            if (assignees != null && !Set.copyOf(assignees).equals(Set.copyOf(old.assignees()))) {
                events.add(new Event.IssueAssigned(assignees));
            }
            return events;
        }
    }

    record ChangeStatus(Status status) implements Command {
        @Override
        public List<Event> decide(IssueState issue, Author by) {
            var decision = issue.head().decision();
            // Declaring the same status again still counts when it overrules an import or later posts.
            boolean stands = decision != null
                    && !decision.imported()
                    && decision.status().equals(status)
                    && decision.posts() == issue.head().progress().posts();
            return stands ? List.of() : List.of(new Event.StatusChanged(status));
        }
    }

    /** Saying the same again renews the earlier fact, so a nightly bot adds one row and not one a night. */
    record StateFact(Claim claim) implements Command {
        @Override
        public List<Event> decide(IssueState issue, Author by) {
            var stated = issue.statedFacts();
            var renewed = stated.stream()
                    .filter(fact -> fact.stands() && fact.struck().isEmpty() && replaces(fact, by))
                    .findFirst();
            if (renewed.isEmpty() && stated.size() >= MAX_STATED_FACTS) {
                throw Refusal.conflict("This issue already holds " + MAX_STATED_FACTS + " stated facts");
            }
            return List.of(
                    new Event.FactStated(claim, null, renewed.map(Fact::id).orElse(null)));
        }

        private boolean replaces(Fact fact, Author by) {
            if (claim instanceof Fix fix && fact.claim() instanceof Fix old) {
                return fix.component().equals(old.component()) && Objects.equals(fix.branch(), old.branch());
            }
            return fact.author().name().equals(by.name()) && fact.claim().key().equals(claim.key());
        }
    }

    /** Retracts a whole fact or, of an observation, the named component or platform. */
    record RetractFact(
            long fact,
            @Nullable Component component,
            @Nullable String platform,
            @Nullable String reason) implements Command {
        @Override
        public List<Event> decide(IssueState issue, Author by) {
            var target = issue.fact(fact);

            boolean whole = component == null && platform == null;
            List<String> parts = target.claim() instanceof Observation seen ? parts(seen, whole) : List.of();
            if (!whole && parts.isEmpty()) {
                throw Refusal.invalid(component != null ? "component" : "platform", "is not part of fact " + fact);
            }
            boolean done = target.retracted() || (!whole && target.struck().containsAll(parts));
            return done ? List.of() : List.of(new Event.FactRetracted(fact, whole, parts, reason));
        }

        private List<String> parts(Observation seen, boolean whole) {
            return Stream.concat(
                            seen.configuration().components().stream()
                                    .filter(c -> whole || names(c))
                                    .map(c -> Parts.of(seen.outcome(), c)),
                            seen.configuration().platforms().stream()
                                    .filter(p -> whole || p.name().equals(platform))
                                    .map(p -> Parts.of(seen.outcome(), p)))
                    .toList();
        }

        private boolean names(Component other) {
            return component != null
                    && component.name().equals(other.name())
                    && (component.version() == null || component.version().equals(other.version()));
        }
    }

    static void requireRoom(long threadChars) {
        if (threadChars > MAX_THREAD_CHARS) {
            throw new Refusal(
                    Refusal.Kind.TOO_LARGE,
                    "body",
                    "an issue holds at most 64 MiB of text, earlier wordings included; continue in a new one");
        }
    }
}
