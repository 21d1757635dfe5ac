package dev.precedent.cli.sync;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.precedent.cli.client.Http;
import dev.precedent.cli.client.Json;
import dev.precedent.cli.formats.BugzillaJson;
import dev.precedent.cli.terminal.Exit;
import dev.precedent.cli.terminal.Failure;
import dev.precedent.cli.threads.Sink;
import java.net.URI;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A product on a site that runs Bugzilla 5.0 or later. */
final class BugzillaTracker implements Tracker {
    private static final Pattern OFFSET = Pattern.compile("(?<=&offset=)\\d+$");

    private final Upstream upstream;
    private final String product;

    BugzillaTracker(Upstream upstream, String product) {
        this.upstream = upstream;
        this.product = product;
        if (upstream.json("/rest/product?include_fields=name&names=" + Http.encode(product))
                .path("products")
                .isEmpty()) {
            throw new Failure(
                    Exit.NOT_FOUND,
                    "this Bugzilla shows no product named " + product
                            + ". Check the name; a restricted product needs --token-env.");
        }
    }

    /** Bugzilla restricts each bug by its own groups, which make it confidential. */
    @Override
    public boolean isPublic() {
        return true;
    }

    @Override
    public URI changedSince(Instant time) {
        return upstream.at("/rest/bug?product=" + Http.encode(product)
                + (time.equals(Instant.EPOCH) ? "" : "&last_change_time=" + time)
                + "&order=changeddate,bug_id&limit=100&offset=0");
    }

    /** A site may cap pages below the limit asked for, so only an empty page is the last. */
    @Override
    public Page page(URI request) {
        Http.Reply reply = upstream.get(request);
        List<Listed> bugs =
                Listed.of(upstream.body(reply).path("bugs"), "id", bug -> Json.text(bug, "last_change_time"));
        String next = OFFSET.matcher(request.toString())
                .replaceFirst(offset -> Integer.toString(Integer.parseInt(offset.group()) + bugs.size()));
        return new Page(bugs, bugs.isEmpty() ? Optional.empty() : Optional.of(URI.create(next)), reply.date());
    }

    @Override
    public void read(Listed bug, Sink sink) {
        ObjectNode record = bug.record().deepCopy();
        String id = Http.encode(bug.id());
        record.set(
                "comments",
                upstream.json("/rest/bug/" + id + "/comment")
                        .path("bugs")
                        .path(bug.id())
                        .path("comments"));
        record.put(BugzillaJson.URL_FIELD, upstream.at("/show_bug.cgi?id=" + id).toString());
        BugzillaJson.read(record, product, sink);
    }
}
