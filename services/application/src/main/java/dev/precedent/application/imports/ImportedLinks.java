package dev.precedent.application.imports;

import dev.precedent.application.access.Caller;
import dev.precedent.application.issue.Links;
import dev.precedent.domain.command.Linking;
import dev.precedent.domain.fact.Reference;
import dev.precedent.domain.issue.IssueState;
import dev.precedent.store.log.Transaction;
import dev.precedent.store.state.Lookups;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Turns a source's "duplicate of" into a link as soon as both issues are here, whichever came first. */
final class ImportedLinks {
    private final Transaction transaction;
    private final Caller caller;
    private final Map<String, IssueState> byRef;
    private final Set<String> arrived = new HashSet<>();
    private final Set<Pair> pairs = new LinkedHashSet<>();

    private record Pair(IssueState duplicate, String original) {}

    ImportedLinks(Transaction transaction, Caller caller, Map<String, IssueState> byRef) {
        this.transaction = transaction;
        this.caller = caller;
        this.byRef = byRef;
    }

    void arrived(String lookup) {
        arrived.add(lookup);
    }

    void stated(IssueState duplicate, Reference original) {
        pairs.add(new Pair(duplicate, Lookups.original(Objects.requireNonNull(original.project()), original.ref())));
    }

    /** Returns how many events it appended. */
    int make() {
        if (!arrived.isEmpty()) {
            transaction
                    .issues()
                    .lookUp(arrived)
                    .forEach((lookup, waiting) -> waiting.forEach(issue -> pairs.add(new Pair(issue, lookup))));
        }
        long before = transaction.position();
        for (var pair : pairs) {
            var original = byRef.get(pair.original);
            if (original != null
                    && !original.head().key().equals(pair.duplicate.head().key())
                    && reachable(original)
                    && reachable(pair.duplicate)) {
                Links.append(
                        transaction,
                        Linking.imported(pair.duplicate, original, transaction.issues()::get),
                        pair.duplicate.head().author());
            }
        }
        return (int) (transaction.position() - before);
    }

    /** An administrator's import may have created the project a moment ago. */
    private boolean reachable(IssueState issue) {
        return caller.identity().admin() || caller.mayRead(issue.head().key().project());
    }
}
