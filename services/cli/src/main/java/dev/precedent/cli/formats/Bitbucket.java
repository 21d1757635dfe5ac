package dev.precedent.cli.formats;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.cli.client.Json;
import dev.precedent.cli.markup.Creole;
import dev.precedent.cli.threads.DuplicateRemarks;
import dev.precedent.cli.threads.IssueThread;
import dev.precedent.cli.threads.Post;
import dev.precedent.cli.threads.Sink;
import dev.precedent.cli.threads.SourceId;
import dev.precedent.cli.threads.Status;
import dev.precedent.cli.threads.Times;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The records of db-1.0.json and db-2.0.json in a Bitbucket issue export. */
final class Bitbucket {
    private static final Pattern MARKED = Pattern.compile("Issue #(\\d+) was marked as a duplicate of this issue\\.");

    private Bitbucket() {}

    /** True for a comment or a log entry, which the export lists apart from their issues. */
    static boolean isPart(JsonNode record) {
        return record.path("issue").isValueNode() && record.has("created_on");
    }

    static boolean read(JsonNode record, String place, Input input, Sink sink) {
        boolean issue = record.has("id") && record.has("title") && record.has("created_on");
        if (!issue && !isPart(record)) {
            return false;
        }
        var thread =
                new IssueThread(new SourceId(input.name(), Json.text(record, issue ? "id" : "issue")), input.project());
        if (issue) {
            sink.thread(place, issue(record, thread));
        } else if (Json.text(record, "field").equals("status")) {
            thread.hints().put("statusChanged", Times.EXACT.iso(Json.text(record, "created_on")));
            sink.part(place, thread);
        } else if (record.has("content")) {
            Post comment = fill(Post.comment(Json.text(record, "id")), record, "user");
            if (comment.hasText()) {
                sink.part(place, thread.add(comment));
                Matcher marked = MARKED.matcher(Json.text(comment.json(), "body"));
                if (marked.matches()) {
                    var duplicate = new IssueThread(new SourceId(input.name(), marked.group(1)), input.project());
                    DuplicateRemarks.fallBackOn(duplicate, thread.id().ref());
                    sink.part(place, duplicate);
                }
            } else {
                sink.skip("empty comment");
            }
        }
        return true;
    }

    private static IssueThread issue(JsonNode issue, IssueThread thread) {
        fill(thread, issue, "reporter");
        String step = Json.text(issue, "status", "state");
        Status status = Status.named(step).orElse(Status.OPEN);
        if (status == Status.DUPLICATE) {
            DuplicateRemarks.expect(thread);
        }
        return thread.number(thread.id().ref())
                .title(Json.text(issue, "title"))
                .status(status, "")
                .list("labels", List.of(Json.text(issue, "kind"), Json.name(issue.path("component"), "name")))
                .list("assignees", List.of(person(issue.path("assignee"))))
                .affects(List.of(Json.name(issue.path("version"), "name")));
    }

    private static Post fill(Post post, JsonNode record, String authorField) {
        return post.body(Creole.toMarkdown(Json.name(record.path("content"), "raw")))
                .author(person(record.path(authorField)))
                .times(Json.text(record, "created_on"), Json.text(record, "updated_on"));
    }

    private static String person(JsonNode user) {
        return Json.name(user, "display_name", "nickname", "account_id");
    }
}
