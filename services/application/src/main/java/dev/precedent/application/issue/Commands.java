package dev.precedent.application.issue;

import dev.precedent.application.access.Call;
import dev.precedent.domain.command.Command;
import dev.precedent.domain.event.Draft;
import dev.precedent.domain.event.Recorded;
import dev.precedent.domain.issue.IssueKey;
import dev.precedent.domain.issue.IssueState;
import dev.precedent.store.access.Role;
import dev.precedent.store.log.Change;
import dev.precedent.store.log.Ledger;
import java.util.List;
import java.util.function.Consumer;

/** Runs a command against one issue, for a caller who has the role for it. */
public final class Commands {
    private final Ledger ledger;

    public Commands(Ledger ledger) {
        this.ledger = ledger;
    }

    /** Returns the events it led to; for a repeated idempotency key, those it led to the first time. */
    public List<Recorded> run(Call call, IssueKey key, Role role, Command command) {
        return run(call, key, role, command, issue -> {});
    }

    /** {@code guard} refuses what depends on the issue's state, such as whose comment it is. */
    public List<Recorded> run(Call call, IssueKey key, Role role, Command command, Consumer<IssueState> guard) {
        var author = call.caller().actAs(role, key.project());
        return ledger.write(new Change<>(
                        Change.Priority.INTERACTIVE,
                        List.of(key),
                        command.size(),
                        call.once(IssueKey.class, key, command),
                        transaction -> {
                            var issue = transaction.issues().get(key);
                            guard.accept(issue);
                            call.requireRevision(issue.head());
                            command.decide(issue, author)
                                    .forEach(event -> transaction.append(issue, new Draft(event, author)));
                            return key;
                        }))
                .events();
    }
}
