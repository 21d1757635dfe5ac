package dev.precedent.cli.formats;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.cli.client.Json;
import dev.precedent.cli.markup.AtlassianDocument;
import dev.precedent.cli.markup.JiraWiki;
import dev.precedent.cli.threads.IssueThread;
import dev.precedent.cli.threads.Post;
import dev.precedent.cli.threads.Sink;
import dev.precedent.cli.threads.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Issues as versions 2 and 3 of Jira's REST API give them. */
public final class JiraJson {
    private JiraJson() {}

    /** Returns false if the record is none of Jira's. */
    public static boolean read(JsonNode record, String place, Sink sink) {
        // The files that Jira itself imports have their fields beside the key.
        JsonNode fields = record.has("key") && record.has("summary") ? record : record.path("fields");
        if (!fields.isObject()) {
            return false;
        }
        IssueThread thread = JiraIssue.start(Json.text(record, "key")).title(Json.text(fields, "summary"));
        String self = Json.text(record, "self");
        thread.author(person(Json.first(fields, "reporter", "creator")))
                .times(Json.text(fields, "created"), Json.text(fields, "updated"))
                .confidential(fields.hasNonNull("security"))
                .text(
                        "url",
                        self.contains("/rest/api/")
                                ? self.substring(0, self.indexOf("/rest/api/")) + "/browse/"
                                        + thread.id().ref()
                                : "");
        if (fields.has("description") || fields.hasNonNull("environment")) {
            thread.body(JiraIssue.body(markdown(fields.path("description")), markdown(fields.path("environment"))));
        }
        if (fields.has("labels")) {
            thread.list("labels", Json.names(fields.path("labels")));
        }
        if (fields.has("assignee")) {
            thread.list("assignees", List.of(person(fields.path("assignee"))));
        }
        if (fields.has("status") || fields.has("resolution")) {
            status(thread, fields);
        }
        thread.affects(Json.names(Json.first(fields, "versions", "affectedVersions"), "name"))
                .fixedIn(Json.names(Json.first(fields, "fixVersions", "fixedVersions"), "name"));
        JsonNode comments = Json.first(fields, "comment", "comments");
        for (JsonNode comment : comments.isArray() ? comments : comments.path("comments")) {
            Post post = comment(comment);
            if (!post.hasText()) {
                sink.skip("empty comment");
            }
            thread.add(post);
        }
        sink.thread(place, thread);
        return true;
    }

    private static void status(IssueThread thread, JsonNode fields) {
        Status status = Status.of(
                Json.name(fields.path("status"), "name"),
                Json.name(fields.path("resolution"), "name"),
                Json.text(fields.path("status").path("statusCategory"), "key").equals("done"));
        thread.status(status, status.isOpen() ? "" : Json.text(fields, "resolutiondate"));
        var duplicates = new ArrayList<String>();
        var duplicatedBy = new ArrayList<String>();
        for (JsonNode link : fields.path("issuelinks")) {
            String side = link.has("outwardIssue") ? "outward" : "inward";
            String wording = Json.text(link.path("type"), side, "name").toLowerCase(Locale.ROOT);
            if (wording.contains("duplicat")) {
                boolean passive = wording.endsWith(" by")
                        || wording.startsWith("has ")
                        || (side.equals("inward") && wording.equals("duplicate"));
                (passive ? duplicatedBy : duplicates).add(Json.text(link.path(side + "Issue"), "key"));
            }
        }
        JiraIssue.link(thread, status, duplicates, duplicatedBy);
    }

    /** A comment is private if it is restricted to a role or a group, or is internal to a service desk. */
    private static Post comment(JsonNode comment) {
        boolean internal = !comment.path("jsdPublic").asBoolean(true);
        for (JsonNode property : comment.path("properties")) {
            internal |= Json.text(property, "key").equals("sd.public.comment")
                    && property.path("value").path("internal").asBoolean();
        }
        return Post.comment(Json.text(comment, "id"))
                .body(markdown(comment.path("body")))
                .author(person(comment.path("author")))
                .times(Json.text(comment, "created"), Json.text(comment, "updated"))
                .confidential(internal || comment.hasNonNull("visibility"));
    }

    private static String markdown(JsonNode text) {
        return text.isObject() ? AtlassianDocument.toMarkdown(text) : JiraWiki.toMarkdown(text.asText(""));
    }

    private static String person(JsonNode user) {
        return Json.name(user, "displayName", "name", "accountId");
    }
}
