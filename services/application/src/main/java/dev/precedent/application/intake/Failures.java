package dev.precedent.application.intake;

import dev.precedent.application.Core;
import dev.precedent.application.access.Call;
import dev.precedent.application.access.Caller;
import dev.precedent.application.input.ConfigurationInput;
import dev.precedent.application.input.Input;
import dev.precedent.application.issue.Issues;
import dev.precedent.application.match.MatchHit;
import dev.precedent.application.match.Matches;
import dev.precedent.reader.signature.LoggedFailure;
import dev.precedent.store.access.Role;
import dev.precedent.store.log.Change;
import dev.precedent.store.state.Lookups;
import java.util.List;

/** Counts a failed run on the issue that shows its signature, or opens one. */
public final class Failures {
    private final Core core;
    private final Issues issues;
    private final Lookalikes lookalikes;

    public Failures(Core core, Issues issues, Matches matches) {
        this.core = core;
        this.issues = issues;
        lookalikes = new Lookalikes(matches, core.cache());
    }

    public FiledFailure report(Call call, String project, FailureReport report) {
        var caller = call.caller();
        var occurrence = checked(caller, project, report);
        var identity = occurrence.identity();
        // Only a guess, which spares a known failure the matching. The transaction decides.
        boolean known = identity.filter(
                        signature -> core.store().holds(Lookups.signature(project, signature.fingerprint())))
                .isPresent();
        List<MatchHit> similar = known ? List.of() : lookalikes.ofNew(caller, occurrence);
        var unlisted = identity.map(signature -> lookalikes.showing(signature, project, similar))
                .orElse(List.of());
        var filed = core.ledger()
                .write(new Change<>(
                        Change.Priority.INTERACTIVE,
                        unlisted,
                        occurrence.failure().excerpt().length(),
                        call.once(Occurrence.Filed.class, project, report),
                        transaction -> occurrence.file(transaction, unlisted)))
                .result();
        return new FiledFailure(
                filed.outcome(),
                issues.latest(caller, filed.issue()),
                occurrence.failure().signature(),
                known ? lookalikes.relatedTo(caller, filed.issue()) : Lookalikes.elsewhere(project, similar));
    }

    private Occurrence checked(Caller caller, String project, FailureReport report) {
        var author = caller.actAs(Role.REPORTER, project);
        var configuration = new ConfigurationInput(report.components(), report.platforms(), report.settings())
                .resolve(core.vocabulary());
        var url = Input.url("url", report.url());
        var failure = LoggedFailure.in(Input.nonBlankBody("log", report.log()));
        var title = Input.title(report.title() == null || report.title().isBlank() ? failure.title() : report.title());
        return new Occurrence(project, author, title, failure, configuration, url);
    }
}
