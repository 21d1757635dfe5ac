package dev.precedent.application.issue;

import dev.precedent.application.access.Call;
import dev.precedent.application.input.Input;
import dev.precedent.application.input.Required;
import dev.precedent.domain.command.Linking;
import dev.precedent.domain.event.Draft;
import dev.precedent.domain.event.Event;
import dev.precedent.domain.fact.Link;
import dev.precedent.domain.issue.Author;
import dev.precedent.domain.issue.IssueKey;
import dev.precedent.domain.issue.IssueState;
import dev.precedent.domain.issue.Status;
import dev.precedent.store.access.Role;
import dev.precedent.store.log.Change;
import dev.precedent.store.log.Ledger;
import dev.precedent.store.log.Transaction;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Links issues, and accepts or dismisses suggested links. */
public final class Links {
    private static final List<Link.Kind> DECLARABLE =
            List.of(Link.Kind.DUPLICATE_OF, Link.Kind.SAME_FAILURE, Link.Kind.CAUSED_BY, Link.Kind.UNRELATED);

    private final Ledger ledger;

    /** Without {@code project}, the other issue is in the same one. */
    public record LinkInput(
            @Required @Nullable String kind,
            @Nullable String project,
            @Required @Nullable Integer number) {}

    public Links(Ledger ledger) {
        this.ledger = ledger;
    }

    /** Replaces any link between the two. {@code duplicate-of} also closes this issue as a duplicate. */
    public void link(Call call, IssueKey key, LinkInput request) {
        var author = call.caller().actAs(Role.MAINTAINER, key.project());
        var kind = Input.choice("kind", request.kind, DECLARABLE);
        var other = new IssueKey(
                Objects.requireNonNullElse(request.project, key.project()), Input.required("number", request.number));
        change(call, key, other, kind.id(), (transaction, from) -> {
            var steps = Linking.link(from, kind, transaction.issues().get(other), transaction.issues()::get);
            append(transaction, steps, author);
            if (kind == Link.Kind.DUPLICATE_OF
                    && !steps.isEmpty()
                    && from.head().declaredStatus().state() != Status.State.DUPLICATE) {
                transaction.append(from, new Draft(new Event.StatusChanged(Status.of(Status.State.DUPLICATE)), author));
            }
        });
    }

    public void unlink(Call call, IssueKey key, IssueKey other) {
        var author = call.caller().actAs(Role.MAINTAINER, key.project());
        change(
                call,
                key,
                other,
                "unlink",
                (transaction, from) -> append(
                        transaction, Linking.unlink(from, transaction.issues().get(other)), author));
    }

    public static void append(Transaction transaction, List<Linking.Step> steps, Author author) {
        steps.forEach(step -> transaction.append(step.issue(), new Draft(step.event(), author)));
    }

    private void change(
            Call call, IssueKey key, IssueKey other, String action, BiConsumer<Transaction, IssueState> work) {
        call.caller().require(Role.READER, other.project());
        ledger.write(new Change<>(
                Change.Priority.INTERACTIVE,
                List.of(key, other),
                0,
                call.once(IssueKey.class, key, action, other),
                transaction -> {
                    var from = transaction.issues().get(key);
                    call.requireRevision(from.head());
                    work.accept(transaction, from);
                    return key;
                }));
    }
}
