package dev.precedent.cli.formats;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.cli.client.Json;
import dev.precedent.cli.threads.DuplicateRemarks;
import dev.precedent.cli.threads.IssueThread;
import dev.precedent.cli.threads.Post;
import dev.precedent.cli.threads.Sink;
import dev.precedent.cli.threads.SourceId;
import dev.precedent.cli.threads.Status;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Issues and comments as GitHub's REST API and `gh issue list --json` give them. */
public final class GitHub {
    private static final Pattern ISSUE_URL = Pattern.compile("/([^/]+/[^/]+)/(issues|pulls?)/(\\d+)(?:#.*)?$");
    private static final Pattern COMMENT_ID = Pattern.compile("#issuecomment-(\\d+)$");

    private GitHub() {}

    /** Returns false if the record is none of GitHub's. */
    public static boolean read(JsonNode record, String place, String fallbackProject, Sink sink) {
        Matcher url = ISSUE_URL.matcher(Json.text(record, "html_url", "issue_url", "url"));
        boolean located = url.find();
        boolean comment = record.has("issue_url") && !record.has("title");
        boolean issue = (record.has("number") || located)
                && (record.has("title") || (record.has("number") && record.has("body")))
                && !record.has("open_issues");
        if (!issue && !(comment && located) && !record.has("pull_request_url")) {
            return false;
        }
        if (isPullRequest(record) || (located && !url.group(2).equals("issues"))) {
            sink.skip(issue ? "pull request" : "pull request comment");
            return true;
        }
        String repository = located ? url.group(1).toLowerCase(Locale.ROOT) : fallbackProject;
        var thread = new IssueThread(
                new SourceId(repository, located ? url.group(3) : Json.text(record, "number")), repository);
        if (!comment) {
            sink.thread(place, issue(record, thread));
        } else if (record.has("event") && !record.has("body")) {
            sink.skip("timeline event");
        } else {
            sink.part(place, thread.add(comment(record)));
        }
        return true;
    }

    public static boolean isPullRequest(JsonNode record) {
        return record.hasNonNull("pull_request")
                || record.has("headRefName")
                || record.has("diff_url")
                || !Json.text(record, "pull_request_url").isEmpty();
    }

    private static IssueThread issue(JsonNode issue, IssueThread thread) {
        fill(thread, issue).text("url", Json.text(issue, "html_url", "url"));
        thread.number(thread.id().ref()).title(Json.text(issue, "title"));
        List<String> labels = Json.names(listOf(issue.path("labels")), "name");
        if (issue.has("labels")) {
            thread.list("labels", labels);
        }
        if (issue.has("assignees")) {
            thread.list("assignees", Json.names(listOf(issue.path("assignees")), "login"));
        }
        if (issue.has("state") || issue.has("closed")) {
            boolean closed = Json.text(issue, "state").strip().equalsIgnoreCase("closed")
                    || issue.path("closed").asBoolean();
            thread.status(
                    closed ? closedStatus(Json.text(issue, "state_reason", "stateReason"), labels) : Status.OPEN,
                    closed ? Json.text(issue, "closed_at", "closedAt") : "");
            if (closed) {
                DuplicateRemarks.expect(thread);
            }
        }
        for (String field : List.of("comments", "comment_data", "comments_data", "comments_list")) {
            listOf(issue.path(field)).forEach(comment -> thread.add(comment(comment)));
        }
        return thread;
    }

    /** GitHub marked everything that was closed before it had reasons as completed, so a label knows better. */
    private static Status closedStatus(String reason, List<String> labels) {
        Status stated = Status.named(reason).filter(status -> !status.isOpen()).orElse(Status.CLOSED);
        if (stated == Status.DUPLICATE) {
            return stated;
        }
        Status labelled = Status.byLabels(labels, stated);
        // A bot's "stale" label often stays on an issue that was fixed after all.
        return labelled == Status.STALE && stated == Status.FIXED ? stated : labelled;
    }

    /** Prefers the number in a comment's address, which gh and the REST API share, to their different ids. */
    private static Post comment(JsonNode comment) {
        Matcher id = COMMENT_ID.matcher(Json.text(comment, "html_url", "url"));
        return fill(Post.comment(id.find() ? id.group(1) : Json.text(comment, "id")), comment);
    }

    private static Post fill(Post post, JsonNode record) {
        if (record.has("body")) {
            post.body(Json.text(record, "body"));
        }
        String login = Json.name(Json.first(record, "user", "author"), "login");
        if (record.has("user") || record.has("author")) {
            post.author(login.isEmpty() || login.equals("app/") ? "ghost" : login.replaceFirst("^app/(.+)", "$1[bot]"));
        }
        return post.maintainer(Json.text(record, "author_association", "authorAssociation")
                        .matches("(?i)OWNER|MEMBER|COLLABORATOR"))
                .times(Json.text(record, "created_at", "createdAt"), Json.text(record, "updated_at", "updatedAt"));
    }

    /** GraphQL wraps its lists. */
    private static JsonNode listOf(JsonNode field) {
        return field.isObject() ? field.path("nodes") : field;
    }
}
