package dev.precedent.application.intake;

import dev.precedent.application.Core;
import dev.precedent.application.access.Call;
import dev.precedent.application.input.ConfigurationInput;
import dev.precedent.application.input.Input;
import dev.precedent.application.issue.Issues;
import dev.precedent.reader.signature.LoggedFailure;
import dev.precedent.store.access.Role;
import dev.precedent.store.log.Change;
import java.util.List;

/** Counts a failed run on the issue that shows its signature, or opens one. */
public final class Failures {
    private final Core core;
    private final Issues issues;

    public Failures(Core core, Issues issues) {
        this.core = core;
        this.issues = issues;
    }

    public FiledFailure report(Call call, String project, FailureReport report) {
        var caller = call.caller();
        var author = caller.actAs(Role.REPORTER, project);
        var configuration = new ConfigurationInput(report.components(), report.platforms(), report.settings()).resolve(core.vocabulary());
        var url = Input.url("url", report.url());
        var failure = LoggedFailure.in(Input.nonBlankBody("log", report.log()));
        var title = Input.title(report.title() == null || report.title().isBlank() ? failure.title() : report.title());
        var occurrence = new Occurrence(project, author, title, failure, configuration, url);
        var filed = core.ledger()
                .write(new Change<>(
                        Change.Priority.INTERACTIVE,
                        List.of(),
                        failure.excerpt().length(),
                        call.once(Occurrence.Filed.class, project, report),
                        transaction -> occurrence.file(transaction, List.of())))
                .result();
        return new FiledFailure(filed.outcome(), issues.latest(caller, filed.issue()), failure.signature());
    }
}
