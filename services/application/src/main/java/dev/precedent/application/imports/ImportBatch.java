package dev.precedent.application.imports;

import dev.precedent.application.access.Caller;
import dev.precedent.application.erasure.ErasedText;
import dev.precedent.domain.Refusal;
import dev.precedent.domain.command.ImportedThread;
import dev.precedent.domain.event.Event;
import dev.precedent.domain.event.Recorded;
import dev.precedent.domain.fact.Claim;
import dev.precedent.domain.fact.Reference;
import dev.precedent.domain.issue.IssueKey;
import dev.precedent.domain.issue.IssueState;
import dev.precedent.store.access.AccessRows;
import dev.precedent.store.access.Project;
import dev.precedent.store.log.Change;
import dev.precedent.store.log.Transaction;
import dev.precedent.store.state.Lookups;
import dev.precedent.store.state.WorkingSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A few threads, merged into the log in one transaction. */
record ImportBatch(Caller caller, List<Item> items, boolean dryRun) {
    /** A checked thread, the line it came from, and whether it brings confidential text. */
    record Item(int line, ImportedThread thread, boolean confidential) {}

    Change<ImportReport> change() {
        var numbers = items.stream()
                .map(Item::thread)
                .flatMap(thread -> Stream.concat(
                        Stream.of(WorkingSet.nextIn(thread.project())),
                        Stream.ofNullable(thread.number()).map(number -> new IssueKey(thread.project(), number))))
                .toList();
        return Change.bulk(
                numbers,
                items.stream().mapToLong(item -> item.thread.textSize()).sum(),
                this::apply);
    }

    private ImportReport apply(Transaction transaction) {
        var named = items.stream()
                .flatMap(item -> Stream.concat(Stream.of(self(item.thread)), originals(item.thread.claims().stream())))
                .toList();
        var byRef = transaction.issues().byRef(named);
        if (!dryRun) {
            items.stream()
                    .map(item -> item.thread.project())
                    .distinct()
                    .filter(key -> !caller.mayRead(key))
                    .forEach(key -> AccessRows.insert(transaction.sql(), new Project(key, false, transaction.now())));
        }
        var erased = ErasedText.load(transaction.sql(), byRef.values());
        var reports = new ArrayList<ImportReport>();
        var rejected = new ArrayList<ImportReport.Rejected>();
        var links = new ImportedLinks(transaction, caller, byRef);
        for (var item : items) {
            try {
                var known = byRef.get(Lookups.original(
                        item.thread.project(), item.thread.origin().ref()));
                var cleaned = new Item(item.line, erased.removeFrom(item.thread, known), item.confidential);
                reports.add(merge(transaction, cleaned, byRef, links));
            } catch (Refusal refusal) {
                rejected.add(ImportReport.Rejected.of(item.line, refusal));
            }
        }
        reports.add(new ImportReport(0, 0, 0, 0, links.make(), List.of()));
        return ImportReport.sum(reports, rejected);
    }

    private ImportReport merge(Transaction transaction, Item item, Map<String, IssueState> byRef, ImportedLinks links) {
        var thread = item.thread;
        if (item.confidential && !dryRun && !AccessRows.markConfidential(transaction.sql(), thread.project())) {
            throw Refusal.conflict("It holds confidential text, and " + thread.project() + " is public");
        }
        var lookup = Lookups.original(thread.project(), thread.origin().ref());
        var issue = byRef.get(lookup);
        int created = issue == null ? 1 : 0;
        if (issue == null) {
            var opening = thread.opening(transaction.now());
            if (dryRun) {
                issue = IssueState.opened(new Recorded(
                        0,
                        0,
                        new IssueKey(thread.project(), 0),
                        opening.event(),
                        opening.author(),
                        transaction.now(),
                        opening.occurredAt()));
            } else {
                issue = transaction.open(thread.project(), thread.number(), opening);
                byRef.put(lookup, issue);
                links.arrived(lookup);
            }
        }
        var drafts = thread.decide(issue, transaction.now());
        if (!dryRun) {
            for (var draft : drafts) {
                transaction.append(issue, draft);
                if (draft.event() instanceof Event.FactStated stated && stated.claim() instanceof Reference original) {
                    links.stated(issue, original);
                }
            }
        }
        int comments = (int) drafts.stream()
                .filter(draft -> draft.event() instanceof Event.CommentPosted)
                .count();
        int updated = created == 0 && !drafts.isEmpty() ? 1 : 0;
        return new ImportReport(created, updated, 1 - created - updated, comments, created + drafts.size(), List.of());
    }

    private static Reference self(ImportedThread thread) {
        return new Reference(
                Reference.Relation.MENTIONS, thread.project(), thread.origin().ref(), null);
    }

    private static Stream<Reference> originals(Stream<Claim> claims) {
        return claims.filter(Reference.class::isInstance).map(Reference.class::cast);
    }
}
