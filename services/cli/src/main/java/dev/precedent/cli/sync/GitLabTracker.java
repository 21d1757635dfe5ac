package dev.precedent.cli.sync;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.precedent.cli.client.Http;
import dev.precedent.cli.client.Json;
import dev.precedent.cli.formats.GitLab;
import dev.precedent.cli.threads.Sink;
import java.net.URI;
import java.time.Instant;

/** A project on any GitLab site. */
final class GitLabTracker implements Tracker {
    private final Upstream upstream;
    private final String project;
    private final String path;

    GitLabTracker(Upstream upstream, String project) {
        this.upstream = upstream;
        this.project = project;
        this.path = "/projects/" + Http.encode(project);
    }

    @Override
    public boolean isPublic() {
        JsonNode settings = upstream.json(path);
        return !upstream.isSignedIn()
                || (Json.text(settings, "visibility").equals("public")
                        && !Json.text(settings, "issues_access_level").equals("private"));
    }

    @Override
    public URI changedSince(Instant time) {
        return upstream.at(path + "/issues?scope=all&order_by=updated_at&sort=asc&per_page=100&updated_after=" + time);
    }

    @Override
    public Page page(URI request) {
        Http.Reply reply = upstream.get(request);
        return new Page(
                Listed.of(upstream.body(reply), "iid", issue -> Json.text(issue, "updated_at")),
                upstream.next(reply),
                reply.date());
    }

    @Override
    public void read(Listed issue, Sink sink) {
        ObjectNode record = issue.record().deepCopy();
        record.set(
                "notes",
                upstream.all(path + "/issues/" + Http.encode(issue.id())
                        + "/notes?order_by=created_at&sort=asc&per_page=100"));
        GitLab.read(record, project, project, sink);
    }
}
