package dev.precedent.application.intake;

import dev.precedent.application.intake.FiledFailure.Filing;
import dev.precedent.domain.command.Occurring;
import dev.precedent.domain.event.Draft;
import dev.precedent.domain.event.Event;
import dev.precedent.domain.fact.Configuration;
import dev.precedent.domain.fact.Signature;
import dev.precedent.domain.issue.Author;
import dev.precedent.domain.issue.IssueKey;
import dev.precedent.domain.issue.IssueState;
import dev.precedent.reader.signature.LoggedFailure;
import dev.precedent.store.log.Transaction;
import dev.precedent.store.state.Lookups;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One checked failure report, on its way into the log. */
record Occurrence(
        String project,
        Author author,
        String title,
        LoggedFailure failure,
        Configuration configuration,
        @Nullable String url) {
    private static final Pattern BACKTICKS = Pattern.compile("`+");

    record Filed(Filing outcome, IssueKey issue) {}

    /** The signature, if it is sure enough to attach by. */
    Optional<Signature> identity() {
        return Optional.ofNullable(failure.signature()).filter(Signature::distinctive);
    }

    /**
     * Runs under the log's lock, which all nodes share. A new issue states its signature in the same transaction, so
     * the next report finds it however soon it comes.
     *
     * @param unlisted issues whose text shows this failure, though their facts do not say so yet
     */
    Filed file(Transaction transaction, List<IssueKey> unlisted) {
        var known = identity()
                .flatMap(signature -> listed(transaction, signature).or(() -> adopt(transaction, signature, unlisted)));
        var issue = known.orElseGet(() -> open(transaction));
        transaction.append(issue, new Draft(Occurring.count(issue, configuration, url), author));
        return new Filed(
                known.isPresent() ? Filing.ATTACHED : Filing.OPENED,
                issue.head().key());
    }

    private Optional<IssueState> listed(Transaction transaction, Signature signature) {
        String lookup = Lookups.signature(project, signature.fingerprint());
        var showing = transaction.issues().lookUp(Set.of(lookup)).getOrDefault(lookup, List.of());
        return Occurring.home(showing, signature, transaction.issues()::get);
    }

    private Optional<IssueState> adopt(Transaction transaction, Signature signature, List<IssueKey> unlisted) {
        var showing = unlisted.stream().map(transaction.issues()::get).toList();
        var home = Occurring.home(showing, signature, transaction.issues()::get);
        home.ifPresent(issue -> state(transaction, issue, signature));
        return home;
    }

    private IssueState open(Transaction transaction) {
        var issue = transaction.open(
                project, null, new Draft(new Event.IssueOpened(body(), title, List.of(), null), author));
        if (failure.signature() != null) {
            state(transaction, issue, failure.signature());
        }
        return issue;
    }

    private void state(Transaction transaction, IssueState issue, Signature signature) {
        transaction.append(issue, new Draft(new Event.FactStated(signature, null, null), author));
    }

    /** The fence is longer than any in the log, so that the log stays text. */
    String body() {
        int longest = BACKTICKS
                .matcher(failure.excerpt())
                .results()
                .mapToInt(run -> run.end() - run.start())
                .max()
                .orElse(0);
        String fence = "`".repeat(Math.max(3, longest + 1));
        return fence + "\n" + failure.excerpt() + "\n" + fence + "\n" + (url == null ? "" : "\n" + url + "\n");
    }
}
