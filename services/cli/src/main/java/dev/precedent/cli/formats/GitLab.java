package dev.precedent.cli.formats;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.cli.client.Json;
import dev.precedent.cli.threads.DuplicateRemarks;
import dev.precedent.cli.threads.IssueThread;
import dev.precedent.cli.threads.Post;
import dev.precedent.cli.threads.Sink;
import dev.precedent.cli.threads.SourceId;
import dev.precedent.cli.threads.Status;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Issues and notes as GitLab's REST API and its project exports give them. */
public final class GitLab {
    private static final Pattern ISSUE_URL =
            Pattern.compile("https?://[^/]+/(.+?)(?:/-)?/(?:issues|work_items)/(?:incident/)?\\d+");
    private static final Pattern API_URL = Pattern.compile("/projects/(\\d+)/issues/(\\d+)$");

    private GitLab() {}

    /** Returns false if the record is none of GitLab's. */
    public static boolean read(JsonNode record, String place, String fallbackProject, Sink sink) {
        if (record.has("noteable_type") || record.has("noteable_iid")) {
            if (!Json.text(record, "noteable_type").matches("Issue|")) {
                sink.skip("merge request comment");
            } else {
                var part = new IssueThread(new SourceId(alias(record), Json.text(record, "noteable_iid")), "");
                addNote(part, record, sink);
                sink.part(place, part);
            }
        } else if (record.has("individual_note")) {
            record.path("notes").forEach(note -> read(note, place, fallbackProject, sink));
        } else if (!record.has("iid") || !record.has("title") || isMilestone(record)) {
            return false;
        } else if (record.has("source_branch")) {
            sink.skip("merge request");
        } else {
            sink.thread(place, issue(record, fallbackProject, sink));
        }
        return true;
    }

    private static boolean isMilestone(JsonNode record) {
        return record.has("start_date") && !record.has("author") && !record.has("author_id");
    }

    /** Notes name their project by its number, while people and links name it by its path. */
    private static String alias(JsonNode record) {
        return "gitlab:" + Json.text(record, "project_id");
    }

    private static IssueThread issue(JsonNode issue, String fallbackProject, Sink sink) {
        Matcher url = ISSUE_URL.matcher(Json.text(issue, "web_url"));
        String path = url.matches()
                ? url.group(1)
                : Json.text(issue.path("references"), "full").replaceFirst("#\\d+$", "");
        String scope = path.isEmpty() ? fallbackProject : path.toLowerCase(Locale.ROOT);
        var thread = new IssueThread(new SourceId(scope, Json.text(issue, "iid")), scope);
        thread.hints().put("alias", alias(issue));
        List<String> labels = Json.names(issue.path("labels"), "name", "title");
        issue.path("label_links").forEach(link -> labels.add(Json.text(link.path("label"), "title")));
        thread.number(thread.id().ref())
                .title(Json.text(issue, "title"))
                .list("labels", labels)
                .list("assignees", Json.names(issue.path("assignees"), "username", "name"))
                .body(Json.text(issue, "description"))
                .author(author(issue))
                .times(Json.text(issue, "created_at"), Json.text(issue, "updated_at"))
                .confidential(issue.path("confidential").asBoolean())
                .text("url", Json.text(issue, "web_url"));
        var notes = new ArrayList<JsonNode>();
        Json.first(issue, "notes", "comments").forEach(notes::add);
        issue.path("discussions").forEach(discussion -> discussion.path("notes").forEach(notes::add));
        notes.sort(Comparator.comparing(note -> Json.text(note, "created_at")));
        notes.forEach(note -> addNote(thread, note, sink));
        if (Json.text(issue, "state").strip().equalsIgnoreCase("closed")
                || issue.path("state_id").asInt() == 2) {
            close(thread, issue, labels, notes);
        } else {
            thread.status(Status.OPEN, "");
        }
        return thread;
    }

    private static void close(IssueThread thread, JsonNode issue, List<String> labels, List<JsonNode> notes) {
        String duplicateUrl = Json.text(issue.path("_links"), "closed_as_duplicate_of");
        Matcher original = API_URL.matcher(duplicateUrl);
        if (original.find() && original.group(1).equals(Json.text(issue, "project_id"))) {
            thread.duplicateOf(
                    new SourceId(thread.id().scope(), original.group(2)),
                    thread.id().scope());
        }
        for (JsonNode note : notes.reversed()) {
            String text = Json.text(note, "body", "note");
            if (!thread.json().has("duplicate_of")
                    && note.path("system").asBoolean()
                    && text.startsWith("marked this issue as a duplicate")) {
                DuplicateRemarks.linkFrom(thread, text);
            }
        }
        boolean duplicate = !duplicateUrl.isEmpty()
                || issue.hasNonNull("duplicated_to_id")
                || thread.json().has("duplicate_of");
        thread.status(
                duplicate ? Status.DUPLICATE : Status.byLabels(labels, Status.CLOSED), Json.text(issue, "closed_at"));
        DuplicateRemarks.expect(thread);
    }

    private static void addNote(IssueThread thread, JsonNode note, Sink sink) {
        if (note.path("system").asBoolean()) {
            sink.skip("system note");
            return;
        }
        thread.add(Post.comment(Json.text(note, "id"))
                .body(Json.text(note, "body", "note"))
                .author(author(note))
                .times(Json.text(note, "created_at"), Json.text(note, "updated_at"))
                .confidential(note.path("internal").asBoolean()
                        || note.path("confidential").asBoolean()));
    }

    private static String author(JsonNode record) {
        return Json.name(record.path("author"), "username", "name");
    }
}
