package dev.precedent.application.operation;

import static dev.precedent.application.operation.Address.Reach.COMMENT;
import static dev.precedent.application.operation.Address.Reach.ISSUE;
import static dev.precedent.application.operation.Address.Reach.PROJECT;
import static dev.precedent.application.operation.Address.Reach.SERVICE;
import static dev.precedent.application.operation.Address.Reach.WORKAROUND;

import dev.precedent.application.Precedent;
import dev.precedent.application.access.Call;
import dev.precedent.application.check.Checks;
import dev.precedent.application.input.Input;
import dev.precedent.application.input.Required;
import dev.precedent.application.input.StatusInput;
import dev.precedent.application.intake.FailureReport;
import dev.precedent.application.issue.Comments;
import dev.precedent.application.issue.Facts;
import dev.precedent.application.issue.Issues;
import dev.precedent.application.issue.Links;
import dev.precedent.application.match.Matches;
import dev.precedent.domain.issue.IssueKey;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every operation that Kafka or MCP offers. Each hands REST's own request record to REST's own use case. */
public final class Operations {
    /** For an operation whose address says it all. */
    public record Nothing() {}

    public record Page(@Nullable String after, @Nullable Integer limit) {}

    public record Query(
            @Nullable String q,
            @Nullable String after,
            @Nullable Integer limit) {}

    public record OtherIssue(
            @Nullable String project, @Required @Nullable Integer number) {}

    private interface Action<R> {
        void run(Precedent precedent, Call call, Address at, R request);
    }

    /** What changes an issue. Administration is left to REST, and so is redaction, whose request holds the secret. */
    public static final List<Operation<?>> COMMANDS = List.of(
            new Operation<>(
                    "open-issue",
                    PROJECT,
                    Issues.NewIssue.class,
                    (p, call, at, r) -> p.issues().open(call, at.projectKey(), r)),
            new Operation<>(
                    "report-failure",
                    PROJECT,
                    FailureReport.class,
                    (p, call, at, r) -> p.failures().report(call, at.projectKey(), r)),
            new Operation<>(
                    "change-issue",
                    ISSUE,
                    Issues.IssueChange.class,
                    (p, call, at, r) -> p.issues().change(call, at.issue(), r)),
            new Operation<>(
                    "set-status",
                    ISSUE,
                    StatusInput.class,
                    (p, call, at, r) -> p.issues().setStatus(call, at.issue(), r)),
            new Operation<>(
                    "post-comment",
                    ISSUE,
                    Comments.CommentInput.class,
                    (p, call, at, r) -> p.comments().post(call, at.issue(), r)),
            silent(
                    "edit-comment",
                    COMMENT,
                    Comments.CommentInput.class,
                    (p, call, at, r) -> p.comments().edit(call, at.issue(), at.commentId(), r)),
            silent(
                    "delete-comment",
                    COMMENT,
                    Nothing.class,
                    (p, call, at, r) -> p.comments().delete(call, at.issue(), at.commentId())),
            new Operation<>(
                    "report-environment",
                    ISSUE,
                    Facts.EnvironmentReport.class,
                    (p, call, at, r) -> p.facts().reportEnvironment(call, at.issue(), r)),
            new Operation<>(
                    "propose-workaround",
                    ISSUE,
                    Facts.WorkaroundInput.class,
                    (p, call, at, r) -> p.facts().proposeWorkaround(call, at.issue(), r)),
            new Operation<>(
                    "record-trial",
                    WORKAROUND,
                    Facts.TrialInput.class,
                    (p, call, at, r) -> p.facts().recordTrial(call, at.issue(), at.workaroundId(), r)),
            new Operation<>(
                    "declare-fix",
                    ISSUE,
                    Facts.FixInput.class,
                    (p, call, at, r) -> p.facts().declareFix(call, at.issue(), r)),
            silent(
                    "retract-fact",
                    ISSUE,
                    Facts.Retraction.class,
                    (p, call, at, r) -> p.facts().retract(call, at.issue(), r)),
            silent(
                    "link",
                    ISSUE,
                    Links.LinkInput.class,
                    (p, call, at, r) -> p.links().link(call, at.issue(), r)),
            silent(
                    "unlink",
                    ISSUE,
                    OtherIssue.class,
                    (p, call, at, r) -> p.links()
                            .unlink(
                                    call,
                                    at.issue(),
                                    new IssueKey(
                                            Objects.requireNonNullElse(r.project, at.projectKey()),
                                            Input.required("number", r.number)))));

    public static final List<Operation<?>> QUESTIONS = List.of(
            new Operation<>(
                    "search",
                    SERVICE,
                    Query.class,
                    (p, call, at, r) -> p.searches().search(call.caller(), r.q, r.after, limit(r.limit))),
            new Operation<>(
                    "match",
                    SERVICE,
                    Matches.MatchInput.class,
                    (p, call, at, r) -> p.matches().match(call.caller(), r)),
            new Operation<>(
                    "check",
                    SERVICE,
                    Checks.CheckInput.class,
                    (p, call, at, r) -> p.checks().check(call.caller(), r)),
            new Operation<>(
                    "get-issue",
                    ISSUE,
                    Nothing.class,
                    (p, call, at, r) -> p.issues().get(call.caller(), at.issue())),
            new Operation<>(
                    "list-comments",
                    ISSUE,
                    Page.class,
                    (p, call, at, r) -> p.comments().list(call.caller(), at.issue(), r.after, limit(r.limit))));

    private static final int USUAL_PAGE = 20;

    private Operations() {}

    public static Operation<?> named(String id) {
        return Input.choice(
                "operation",
                id,
                Stream.concat(COMMANDS.stream(), QUESTIONS.stream()).toList());
    }

    private static int limit(@Nullable Integer asked) {
        return Input.limit(asked == null ? null : asked.toString(), USUAL_PAGE);
    }

    private static <R> Operation<R> silent(String id, Address.Reach reach, Class<R> requestType, Action<R> action) {
        return new Operation<>(id, reach, requestType, (precedent, call, at, request) -> {
            action.run(precedent, call, at, request);
            return new Nothing();
        });
    }
}
