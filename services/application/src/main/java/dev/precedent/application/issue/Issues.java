package dev.precedent.application.issue;

import dev.precedent.application.Core;
import dev.precedent.application.access.Call;
import dev.precedent.application.access.Caller;
import dev.precedent.application.input.Input;
import dev.precedent.application.input.Listing;
import dev.precedent.application.input.Required;
import dev.precedent.application.input.StatusInput;
import dev.precedent.domain.Refusal;
import dev.precedent.domain.command.Command;
import dev.precedent.domain.event.Draft;
import dev.precedent.domain.event.Event;
import dev.precedent.domain.fact.Vocabulary;
import dev.precedent.domain.issue.IssueKey;
import dev.precedent.domain.issue.IssueState;
import dev.precedent.domain.issue.Status;
import dev.precedent.domain.knowledge.Issue;
import dev.precedent.store.access.Role;
import dev.precedent.store.log.Change;
import dev.precedent.store.log.EventLog;
import dev.precedent.store.log.Ledger;
import dev.precedent.store.log.LogWatch;
import dev.precedent.store.state.IssueStore;
import dev.precedent.store.state.WorkingSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Opens, reads and changes issues. */
public final class Issues {
    private static final long PAGE_CHARS = 8 << 20;

    private final Ledger ledger;
    private final LogWatch watch;
    private final EventLog log;
    private final IssueStore store;
    private final IssueCache cache;
    private final IssueViews views;
    private final Commands commands;
    private final Vocabulary vocabulary;

    public record NewIssue(
            @Required @Nullable String title,
            @Nullable String body,
            @Nullable List<String> labels) {}

    /** Absent fields stay as they are. */
    public record IssueChange(
            @Nullable String title,
            @Nullable String body,
            @Nullable List<String> labels,
            @Nullable List<String> assignees) {}

    public Issues(Core core) {
        ledger = core.ledger();
        watch = core.watch();
        log = core.log();
        store = core.store();
        cache = core.cache();
        views = core.views();
        commands = new Commands(ledger);
        vocabulary = core.vocabulary();
    }

    public IssueView open(Call call, String project, NewIssue request) {
        var author = call.caller().actAs(Role.REPORTER, project);
        var opened = new Event.IssueOpened(
                Input.body("body", Objects.requireNonNullElse(request.body, "")),
                Input.title(request.title),
                Objects.requireNonNullElse(Input.names("labels", request.labels), List.of()),
                null);
        var written = ledger.write(new Change<>(
                Change.Priority.INTERACTIVE,
                List.of(WorkingSet.nextIn(project)),
                opened.bodySize(),
                call.once(IssueKey.class, project, opened),
                transaction -> transaction
                        .open(project, null, new Draft(opened, author))
                        .head()
                        .key()));
        return views.of(call.caller(), Issue.of(IssueState.replay(written.events())));
    }

    public IssueView get(Caller caller, IssueKey key) {
        caller.require(Role.READER, key.project());
        return views.of(caller, cache.get(key));
    }

    /** The issue as it stood at a position of the log. */
    public IssueView asOf(Caller caller, IssueKey key, long position) {
        caller.require(Role.READER, key.project());
        var state = log.replay(cache.idOf(key), position)
                .orElseThrow(() -> Refusal.notFound(key.label() + " as of position " + position));
        return views.of(caller, Issue.of(state));
    }

    /** The issue with every write so far, the caller's own included. */
    public IssueView latest(Caller caller, IssueKey key) {
        watch.sync();
        return get(caller, key);
    }

    public Listing<IssueView> list(
            Caller caller, String project, @Nullable String ref, @Nullable String after, int limit) {
        caller.require(Role.READER, project);
        int from = after == null ? 0 : (int) Input.number("after", after, 0, Integer.MAX_VALUE);
        var ids = ref == null
                ? store.ids(project, from, limit + 1)
                : store.idOf(project, Input.name("ref", ref)).stream().toList();
        var page = store.leading(ids.subList(0, Math.min(limit, ids.size())), PAGE_CHARS);
        var items = cache.getAll(page).stream()
                .map(issue -> views.of(caller, issue))
                .toList();
        return new Listing<>(
                items,
                page.size() < ids.size() ? Integer.toString(items.getLast().number()) : null);
    }

    /** Labels and assignees are for maintainers. The reporter may change their own title and body. */
    public IssueView change(Call call, IssueKey key, IssueChange request) {
        var role = request.labels == null && request.assignees == null ? Role.REPORTER : Role.MAINTAINER;
        call.caller().require(role, key.project());
        var command = new Command.Describe(
                request.title == null ? null : Input.title(request.title),
                request.body == null ? null : Input.body("body", request.body),
                Input.names("labels", request.labels),
                Input.names("assignees", request.assignees));
        commands.run(
                call,
                key,
                role,
                command,
                issue -> call.caller()
                        .requireAuthorOrMaintainer(
                                key.project(),
                                issue.head().author(),
                                issue.head().upstream() != null));
        return latest(call.caller(), key);
    }

    /** Declares the status that the reader suggests, if {@code fact} is still behind the suggestion. */
    public IssueView acceptSuggestion(Call call, IssueKey key, long fact) {
        call.caller().require(Role.MAINTAINER, key.project());
        var suggestion = cache.get(key).suggestion();
        if (suggestion == null || suggestion.evidence().getFirst().fact() != fact) {
            throw Refusal.conflict("This status is no longer suggested");
        }
        commands.run(
                call,
                key,
                Role.MAINTAINER,
                new Command.ChangeStatus(suggestion.claim().status()));
        return latest(call.caller(), key);
    }

    public IssueView setStatus(Call call, IssueKey key, StatusInput request) {
        call.caller().require(Role.MAINTAINER, key.project());
        var status = request.resolve(vocabulary);
        if (status.state() == Status.State.NOT_PURSUED) {
            Input.choice("reason", request.reason(), Status.Reason.class);
        }
        commands.run(call, key, Role.MAINTAINER, new Command.ChangeStatus(status));
        return latest(call.caller(), key);
    }
}
