package dev.precedent.application.erasure;

import dev.precedent.domain.erasure.Remnants;
import dev.precedent.domain.erasure.Trace;
import dev.precedent.domain.event.Draft;
import dev.precedent.domain.event.Event;
import dev.precedent.domain.event.Recorded;
import dev.precedent.domain.fact.Fact;
import dev.precedent.domain.fact.Signature;
import dev.precedent.domain.fact.Trial;
import dev.precedent.domain.fact.Workaround;
import dev.precedent.domain.issue.Author;
import dev.precedent.domain.issue.IssueKey;
import dev.precedent.store.erasure.ErasureRows;
import dev.precedent.store.erasure.ErasureRows.Erased;
import dev.precedent.store.log.EventCodec;
import dev.precedent.store.log.EventLog;
import dev.precedent.store.log.Transaction;
import dev.precedent.store.sql.Sql;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Erases from one issue's whole history: first what people wrote, then what the service worked out from it. */
final class IssueErasure {
    private static final Pattern MASKS = Pattern.compile(Trace.MASK + "+");

    private final Transaction transaction;
    private final Sql sql;
    private final long issueId;
    private final Eraser eraser;
    private final Remnants remnants = new Remnants();
    private final Set<String> failureMessages = new HashSet<>();
    private final Set<Long> spoiledFacts = new TreeSet<>();
    private int changed;

    /** The transaction must be this erasure's {@link Change.Priority#ALONE alone}. */
    IssueErasure(Transaction transaction, long issueId, List<Erased> erasures) {
        this.transaction = transaction;
        this.issueId = issueId;
        sql = transaction.sql();
        eraser = new Eraser(erasures);
    }

    /** {@code asked} are the texts that the erasures are traces of. */
    Erasures.Redaction run(IssueKey key, @Nullable Integer post, List<String> asked, Author by) {
        EventLog.forEach(sql, issueId, this::noteDerived);
        asked.forEach(remnants::erased);
        EventLog.forEach(sql, issueId, this::noteWritten);
        EventLog.forEach(sql, issueId, this::rewrite);
        ErasureRows.propagate(sql, issueId);

        var issue = transaction.issues().get(key);
        // The reader states again what the remaining text still says.
        spoiledFacts.stream()
                .map(issue::fact)
                .filter(Fact::stands)
                .forEach(fact ->
                        transaction.append(issue, new Draft(new Event.FactWithdrawn(fact.id()), fact.author())));
        var redacted = new Event.IssueRedacted(post, issue.head().progress().posts() - 1, changed);
        var author = new Author(eraser.person(by.name()), by.maintainer());
        return new Erasures.Redaction(
                changed, transaction.append(issue, new Draft(redacted, author)).position());
    }

    private void noteDerived(Recorded recorded) {
        if (recorded.event() instanceof Event.IssueOpened opened) {
            remnants.derived(opened.title());
        } else if (!derived(recorded.event())) {
            made(recorded.event()).ifPresent(remnants::derived);
        } else {
            strings(recorded.event()).forEach(remnants::derived);
            if (recorded.event() instanceof Event.FactStated stated && stated.claim() instanceof Signature signature) {
                failureMessages.add(signature.message());
            }
        }
    }

    private void noteWritten(Recorded recorded) {
        if (!derived(recorded.event())) {
            var before = strings(recorded.event());
            var after = strings(eraser.event(recorded).event());
            int made = made(recorded.event()).map(before::lastIndexOf).orElse(-1);
            for (int i = 0; i < before.size(); i++) {
                if (i != made) {
                    remnants.written(before.get(i), after.get(i));
                }
            }
        }
    }

    private void rewrite(Recorded before) {
        var cleaned = eraser.event(before);
        var event = cleaned.event();
        if (derived(event)) {
            event = withoutRemnants(before, event);
        } else if (before.event() instanceof Event.IssueOpened was
                && titleWasMade(was)
                && event instanceof Event.IssueOpened now) {
            event = new Event.IssueOpened(now.body(), titleWithoutRemnants(now.title()), now.labels(), now.origin());
        } else if (event instanceof Event.FactStated stated && stated.claim() instanceof Trial trial) {
            var tried = new Workaround(remnants.mask(trial.workaround().text()));
            event = new Event.FactStated(
                    new Trial(tried, trial.result(), trial.configuration(), trial.note()), null, stated.restates());
        }
        var after = cleaned.reworded(event, cleaned.author().name());
        if (!after.equals(before)) {
            ErasureRows.reword(sql, after);
            changed++;
        }
    }

    private Event withoutRemnants(Recorded before, Event cleaned) {
        var event = EventCodec.reword(cleaned, remnants::mask);
        if (before.event() instanceof Event.FactStated was && event instanceof Event.FactStated now) {
            if (was.claim() instanceof Signature old && now.claim() instanceof Signature masked) {
                boolean same = withFingerprint(masked, old.fingerprint()).equals(old);
                // A fingerprint is a digest of the message.
                var signature = same ? old : withFingerprint(masked, "redacted-" + before.factId());
                event = new Event.FactStated(signature, now.source(), now.restates());
            }
            if (!event.equals(was)) {
                spoiledFacts.add(before.factId());
            }
        }
        return event;
    }

    /** An importer that made the title will send it again, so each remnant leaves a trace of its own. */
    private String titleWithoutRemnants(String title) {
        var masked = remnants.mask(title);
        MASKS.matcher(masked)
                .results()
                .map(run -> title.substring(run.start(), run.end()))
                .filter(run -> !MASKS.matcher(run).replaceAll("").isBlank())
                .forEach(run -> ErasureRows.insert(
                        sql, new Erased(issueId, null, null, null, Erasures.trace(Trace.Kind.ANYWHERE, run))));
        return masked;
    }

    /** The one string that the writer of an event did not write: a title made for them, or the workaround they tried. */
    private Optional<String> made(Event event) {
        return switch (event) {
            case Event.IssueOpened opened when titleWasMade(opened) -> Optional.of(opened.title());
            case Event.FactStated stated
            when stated.claim() instanceof Trial trial ->
                Optional.of(trial.workaround().text());
            default -> Optional.empty();
        };
    }

    /** Whether the title was taken from the body's first line, or from a failure in it. */
    private boolean titleWasMade(Event.IssueOpened opened) {
        return opened.title().endsWith("…")
                || opened.body().stripLeading().startsWith(opened.title())
                || failureMessages.stream().anyMatch(opened.title()::contains);
    }

    /** Retractions name parts of facts that were read, and failure reports hold what was read from a log. */
    private static boolean derived(Event event) {
        return switch (event) {
            case Event.FactStated stated -> stated.source() != null || stated.claim() instanceof Signature;
            case Event.FactRetracted retracted -> !retracted.parts().isEmpty();
            default -> event instanceof Event.FailureOccurred;
        };
    }

    private static Signature withFingerprint(Signature of, String fingerprint) {
        return new Signature(of.kind(), of.message(), of.frames(), of.codes(), fingerprint, of.distinctive());
    }

    private static List<String> strings(Event event) {
        return EventCodec.encode(event).strings();
    }
}
