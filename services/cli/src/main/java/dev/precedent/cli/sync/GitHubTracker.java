package dev.precedent.cli.sync;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.precedent.cli.client.Http;
import dev.precedent.cli.client.Json;
import dev.precedent.cli.formats.GitHub;
import dev.precedent.cli.threads.Sink;
import java.net.URI;
import java.time.Instant;
import java.util.List;

/** A repository on GitHub or GitHub Enterprise Server. */
final class GitHubTracker implements Tracker {
    private final Upstream upstream;
    private final String repository;
    private final String path;

    GitHubTracker(Upstream upstream, String repository) {
        this.upstream = upstream;
        this.repository = repository;
        this.path = "/repos/" + repository;
    }

    @Override
    public boolean isPublic() {
        return !upstream.json(path).path("private").asBoolean(true);
    }

    @Override
    public URI changedSince(Instant time) {
        return upstream.at(path + "/issues?state=all&sort=updated&direction=asc&per_page=100"
                + (time.equals(Instant.EPOCH) ? "" : "&since=" + time));
    }

    @Override
    public Page page(URI request) {
        Http.Reply reply = upstream.get(request);
        return new Page(listed(upstream.body(reply)), upstream.next(reply), reply.date());
    }

    @Override
    public boolean isComplete(Listed issue) {
        return GitHub.isPullRequest(issue.record())
                || issue.record().path("comments").asInt(1) <= 0;
    }

    @Override
    public void read(Listed issue, Sink sink) {
        ObjectNode record = issue.record().deepCopy();
        if (!isComplete(issue)) {
            record.set(
                    "comments", upstream.all(path + "/issues/" + Http.encode(issue.id()) + "/comments?per_page=100"));
        }
        GitHub.read(record, repository, repository, sink);
    }

    @Override
    public List<Listed> withCommentsEditedSince(Instant time) {
        ArrayNode issues = Json.array();
        upstream.all(path + "/issues/comments?sort=updated&direction=asc&per_page=100&since=" + time)
                .valueStream()
                .filter(comment -> !comment.path("updated_at").equals(comment.path("created_at"))
                        && !Json.text(comment, "html_url").contains("/pull/"))
                .map(comment -> Json.text(comment, "issue_url").replaceFirst(".*/", ""))
                .distinct()
                .forEach(number -> issues.add(upstream.json(path + "/issues/" + Http.encode(number))));
        return listed(issues);
    }

    private static List<Listed> listed(JsonNode issues) {
        return Listed.of(issues, "number", issue -> Json.text(issue, "updated_at"));
    }
}
