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

/** Bugs and comments as Bugzilla's REST API gives them. Its XML is turned into the same shape first. */
public final class BugzillaJson {
    /** Where a bug's address is passed in; its own "url" field is one that the reporter filled in. */
    public static final String URL_FIELD = "$url";

    private static final String SCOPE = "bugzilla";

    private BugzillaJson() {}

    /** Returns false if the record is none of Bugzilla's. */
    public static boolean read(JsonNode record, String place, Sink sink) {
        if (record.path("bugs").isObject()) {
            record.path("bugs")
                    .properties()
                    .forEach(bug -> sink.part(
                            place,
                            withComments(
                                    new IssueThread(new SourceId(SCOPE, bug.getKey()), ""),
                                    bug.getValue().path("comments"),
                                    sink)));
        } else if (record.has("bug_id") && record.has("text") && record.has("count")) {
            var part = new IssueThread(new SourceId(SCOPE, Json.text(record, "bug_id")), "");
            sink.part(place, withComments(part, Json.array().add(record), sink));
        } else if (record.has("id") && record.has("summary") && !record.has("title")) {
            sink.thread(place, bug(record, sink));
        } else {
            return false;
        }
        return true;
    }

    static IssueThread bug(JsonNode bug, Sink sink) {
        String product = Json.text(bug, "product");
        var thread = new IssueThread(new SourceId(SCOPE, Json.text(bug, "id")), product.replace('/', '-'));
        thread.number(thread.id().ref())
                .title(Json.text(bug, "summary"))
                .author(person(Json.text(bug, "creator")))
                .times(Json.text(bug, "creation_time"), Json.text(bug, "last_change_time"))
                .confidential(!bug.path("groups").isEmpty())
                .text("url", Json.text(bug, URL_FIELD));
        if (bug.has("keywords")) {
            thread.list("labels", Json.names(bug.path("keywords")));
        }
        if (bug.has("assigned_to")) {
            thread.list(
                    "assignees",
                    List.of(person(Json.text(bug, "assigned_to"))
                            .replaceFirst("(?i)^(nobody|unassigned|none)\\b.*", "")));
        }
        if (bug.has("status") || bug.has("resolution")) {
            Status status = Status.of(
                    Json.text(bug, "status"),
                    Json.text(bug, "resolution"),
                    !bug.path("is_open").asBoolean(true));
            thread.status(status, status.isOpen() ? "" : Json.text(bug, "cf_last_resolved"));
            if (status == Status.DUPLICATE) {
                DuplicateRemarks.expect(thread);
            }
        }
        if (!Json.text(bug, "dupe_of").isEmpty()) {
            thread.duplicateOf(new SourceId(SCOPE, Json.text(bug, "dupe_of")), Json.text(thread.json(), "project"));
        }
        if (bug.hasNonNull("description")) {
            thread.body(Json.text(bug, "description"));
        }
        thread.affects(oneOrMany(bug.path("version")))
                .platforms(Json.text(bug, "platform"), Json.text(bug, "op_sys"))
                .fixedIn(oneOrMany(bug.path("target_milestone")));
        return withComments(thread, bug.path("comments"), sink);
    }

    /** Comment 0 is the description. It is missing when it is private and the export was made without the right. */
    private static IssueThread withComments(IssueThread thread, JsonNode comments, Sink sink) {
        int position = 0;
        for (JsonNode comment : comments) {
            String text = Json.text(comment, "text", "raw_text");
            boolean hidden = comment.path("is_private").asBoolean();
            if (comment.path("count").asInt(position++) == 0) {
                thread.body(text).confidential(hidden);
            } else if (text.isBlank()) {
                sink.skip("empty comment");
            } else {
                thread.add(Post.comment(Json.text(comment, "id"))
                        .body(text.replaceFirst("^[\\r\\n]+", ""))
                        .author(person(Json.text(comment, "creator", "author")))
                        .times(Json.text(comment, "creation_time", "time"), "")
                        .confidential(hidden));
            }
        }
        return thread;
    }

    private static List<String> oneOrMany(JsonNode field) {
        return field.isArray() ? Json.names(field) : List.of(field.asText(""));
    }

    /** Logins are e-mail addresses, whose domain Bugzilla itself shows only to those who are signed in. */
    private static String person(String login) {
        return login.replaceFirst("@\\S+$", "");
    }
}
