package dev.precedent.application.issue;

import dev.precedent.application.Core;
import dev.precedent.application.access.Call;
import dev.precedent.application.input.ComponentInput;
import dev.precedent.application.input.ConfigurationInput;
import dev.precedent.application.input.Input;
import dev.precedent.application.input.Required;
import dev.precedent.domain.Refusal;
import dev.precedent.domain.command.Command;
import dev.precedent.domain.event.Event;
import dev.precedent.domain.fact.Claim;
import dev.precedent.domain.fact.Fix;
import dev.precedent.domain.fact.Link;
import dev.precedent.domain.fact.Observation;
import dev.precedent.domain.fact.Outcome;
import dev.precedent.domain.fact.Trial;
import dev.precedent.domain.fact.Vocabulary;
import dev.precedent.domain.fact.Workaround;
import dev.precedent.domain.issue.IssueKey;
import dev.precedent.store.access.Role;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lets people and bots state facts directly, and correct wrong ones. */
public final class Facts {
    private final Commands commands;
    private final IssueCache cache;
    private final Vocabulary vocabulary;

    public record EnvironmentReport(
            @Required @Nullable String outcome,
            @Nullable List<ComponentInput> components,
            @Nullable List<String> platforms,
            @Nullable Object settings,
            @Nullable String symptom) {}

    public record WorkaroundInput(@Required @Nullable String text) {}

    public record TrialInput(
            @Required @Nullable String outcome,
            @Nullable List<ComponentInput> components,
            @Nullable List<String> platforms,
            @Nullable Object settings,
            @Nullable String note) {}

    public record FixInput(
            @Nullable String component,
            @Nullable String branch,
            @Nullable String introduced,
            @Nullable String fixed) {}

    /** Names a fact from some evidence and, to retract only part of an observation, a component or platform of it. */
    public record Retraction(
            @Required @Nullable Long fact,
            @Nullable ComponentInput component,
            @Nullable String platform,
            @Nullable String reason) {}

    /** The fact's id, and the position of the event that stated it. */
    public record Stated(long fact, long position) {}

    public record ProposedWorkaround(String id, String text, long fact, long position) {}

    public Facts(Core core) {
        commands = new Commands(core.ledger());
        cache = core.cache();
        vocabulary = core.vocabulary();
    }

    public Stated reportEnvironment(Call call, IssueKey key, EnvironmentReport report) {
        call.caller().require(Role.REPORTER, key.project());
        var outcome = Input.choice("outcome", report.outcome, Outcome.class);
        var configuration =
                new ConfigurationInput(report.components, report.platforms, report.settings).resolve(vocabulary);
        if (configuration.namesNothing()) {
            throw Refusal.invalid("components", "name at least one component, platform or setting");
        }
        return state(
                call,
                key,
                Role.REPORTER,
                new Observation(outcome, configuration, Input.optionalText("symptom", report.symptom, Input.MAX_NOTE)));
    }

    public ProposedWorkaround proposeWorkaround(Call call, IssueKey key, WorkaroundInput request) {
        call.caller().require(Role.REPORTER, key.project());
        var recorded = commands.run(
                        call,
                        key,
                        Role.REPORTER,
                        new Command.StateFact(new Workaround(Input.text("text", request.text, Input.MAX_NOTE))))
                .getFirst();
        var stored = (Workaround) ((Event.FactStated) recorded.event()).claim();
        return new ProposedWorkaround(stored.id(), stored.text(), recorded.factId(), recorded.position());
    }

    public Stated recordTrial(Call call, IssueKey key, String workaroundId, TrialInput request) {
        call.caller().require(Role.REPORTER, key.project());
        var workaround = cache.get(key).knowledge().workarounds().stream()
                .filter(entry -> entry.id().equals(workaroundId))
                .findFirst()
                .orElseThrow(() -> Refusal.notFound("This workaround"));
        return state(
                call,
                key,
                Role.REPORTER,
                new Trial(
                        new Workaround(workaround.text()),
                        Input.choice("outcome", request.outcome, Trial.Result.class),
                        new ConfigurationInput(request.components, request.platforms, request.settings)
                                .resolve(vocabulary),
                        Input.optionalText("note", request.note, Input.MAX_NOTE)));
    }

    /** A second declaration for the same component and branch replaces the first. */
    public Stated declareFix(Call call, IssueKey key, FixInput request) {
        call.caller().require(Role.MAINTAINER, key.project());
        var fix = new Fix(
                vocabulary.component(
                        request.component == null ? key.project() : Input.name("component", request.component)),
                ComponentInput.version("branch", request.branch),
                ComponentInput.version("introduced", request.introduced),
                ComponentInput.version("fixed", request.fixed));
        if (fix.introduced() == null && fix.fixed() == null) {
            throw Refusal.invalid("fixed", "give fixed, introduced or both");
        }
        return state(call, key, Role.MAINTAINER, fix);
    }

    public void retract(Call call, IssueKey key, Retraction request) {
        call.caller().require(Role.REPORTER, key.project());
        var command = new Command.RetractFact(
                Input.required("fact", request.fact),
                request.component == null ? null : request.component.resolve("component", vocabulary),
                request.platform == null
                        ? null
                        : vocabulary
                                .platform(Input.name("platform", request.platform))
                                .name(),
                Input.optionalText("reason", request.reason, Input.MAX_NOTE));
        commands.run(call, key, Role.REPORTER, command, issue -> {
            var fact = issue.fact(command.fact());
            if (fact.claim() instanceof Link) {
                throw Refusal.notFound("Fact " + fact.id());
            }
            boolean imported = fact.span() == null
                    ? fact.imported()
                    : issue.post(fact.post()).imported();
            call.caller().requireAuthorOrMaintainer(key.project(), fact.author(), imported);
        });
    }

    private Stated state(Call call, IssueKey key, Role role, Claim claim) {
        var recorded =
                commands.run(call, key, role, new Command.StateFact(claim)).getFirst();
        return new Stated(recorded.factId(), recorded.position());
    }
}
