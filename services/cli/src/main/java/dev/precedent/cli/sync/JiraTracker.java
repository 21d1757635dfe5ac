package dev.precedent.cli.sync;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.precedent.cli.client.Http;
import dev.precedent.cli.client.Json;
import dev.precedent.cli.formats.JiraJson;
import dev.precedent.cli.terminal.Exit;
import dev.precedent.cli.terminal.Failure;
import dev.precedent.cli.threads.Sink;
import java.net.URI;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** A project on Jira Cloud, which pages by tokens, or on Jira Data Center, which pages by offsets. */
final class JiraTracker implements Tracker {
    private static final String FIELDS =
            "summary,description,environment,reporter,creator,assignee,created,updated,status,resolution,resolutiondate,labels,versions,fixVersions,issuelinks,security,comment";

    private final Upstream upstream;
    private final String key;
    private final boolean cloud;
    private final boolean serviceDesk;
    private final String api;

    JiraTracker(Upstream upstream, String key) {
        this.upstream = upstream;
        this.key = key;
        this.cloud = Json.text(upstream.json("/rest/api/2/serverInfo"), "deploymentType")
                .equals("Cloud");
        this.api = cloud ? "/rest/api/3" : "/rest/api/2";
        // A search with a wrong key or token can come back empty, where this says what is wrong.
        this.serviceDesk = Json.text(upstream.json(api + "/project/" + key), "projectTypeKey")
                .equals("service_desk");
    }

    @Override
    public boolean isPublic() {
        try {
            return upstream.anonymous().json(api + "/project/" + key).has("key");
        } catch (Failure failure) {
            if (failure.exit() == Exit.UNAVAILABLE) {
                throw failure;
            }
            return false;
        }
    }

    /** JQL reads a bare number as epoch milliseconds; a written date would be in the user's own zone. */
    @Override
    public URI changedSince(Instant time) {
        String query = "project = \"" + key + "\""
                + (time.equals(Instant.EPOCH) ? "" : " AND updated >= " + time.toEpochMilli())
                + " ORDER BY updated ASC, key ASC";
        return upstream.at(api + (cloud ? "/search/jql" : "/search") + "?jql=" + Http.encode(query) + "&fields="
                + FIELDS + "&maxResults=100");
    }

    @Override
    public Page page(URI request) {
        Http.Reply reply = upstream.get(request);
        JsonNode answer = upstream.body(reply);
        List<Listed> issues =
                Listed.of(answer.path("issues"), "key", issue -> Json.text(issue.path("fields"), "updated"));
        String token = Json.text(answer, "nextPageToken");
        int end = answer.path("startAt").asInt() + issues.size();
        boolean more = cloud
                ? !token.isEmpty() && !answer.path("isLast").asBoolean()
                : !issues.isEmpty() && end < answer.path("total").asInt();
        String next = request.toString().replaceFirst("&(nextPageToken|startAt)=.*", "")
                + (cloud ? "&nextPageToken=" + Http.encode(token) : "&startAt=" + end);
        return new Page(issues, more ? Optional.of(URI.create(next)) : Optional.empty(), reply.date());
    }

    @Override
    public void read(Listed issue, Sink sink) {
        ObjectNode record = issue.record().deepCopy();
        JsonNode listed = record.path("fields").path("comment");
        int total = listed.path("total").asInt(Integer.MAX_VALUE);
        // Only the comments' own list says which of a service desk's comments are internal.
        if (total > listed.path("comments").size() || (serviceDesk && total > 0)) {
            record.withObjectProperty("fields").set("comment", comments(issue.id()));
        }
        JiraJson.read(record, key, sink);
    }

    private ArrayNode comments(String issue) {
        ArrayNode comments = Json.array();
        JsonNode page;
        do {
            page = upstream.json(api + "/issue/" + Http.encode(issue)
                    + "/comment?expand=properties&maxResults=100&startAt=" + comments.size());
            page.path("comments").forEach(comments::add);
        } while (!page.path("comments").isEmpty()
                && comments.size() < page.path("total").asInt());
        return comments;
    }
}
