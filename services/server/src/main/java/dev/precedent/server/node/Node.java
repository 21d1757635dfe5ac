package dev.precedent.server.node;

import dev.precedent.application.Precedent;
import dev.precedent.application.access.Access;
import dev.precedent.application.access.RateLimit;
import dev.precedent.application.access.Tokens;
import dev.precedent.reader.catalog.Catalog;
import dev.precedent.store.embedded.Secrets;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A running node: its folder, its database and its use cases. */
public final class Node implements AutoCloseable {
    private final DataFolder folder;
    private final Precedent precedent;
    private final @Nullable String ownToken;

    private Node(DataFolder folder, Precedent precedent, @Nullable String ownToken) {
        this.folder = folder;
        this.precedent = precedent;
        this.ownToken = ownToken;
    }

    static Node open(Path data) throws IOException {
        var folder = DataFolder.tryLock(data)
                .orElseThrow(
                        () -> new IOException(data + " is in use by another Precedent. Give this one its own --data."));
        try {
            var configured = Environment.get("PRECEDENT_ADMIN_TOKEN");
            var token = configured.isPresent()
                    ? configured.get()
                    : Secrets.keptIn(data.resolve("admin-token"), Tokens.PREFIX);
            var access = new Access.Policy(
                    token,
                    Environment.positive("PRECEDENT_RATE_LIMIT", RateLimit.USUAL_PER_SECOND),
                    Environment.signOn());
            var catalog = Environment.get("PRECEDENT_CATALOG")
                    .map(site -> Catalog.extendedBy(Path.of(site)))
                    .orElseGet(Catalog::bundled);
            var precedent = new Precedent(
                    folder.openDatabase(),
                    new Precedent.Settings(
                            folder.path(), catalog, access, Clock.systemUTC(), Environment.embedder(folder.path())));
            return new Node(folder, precedent, configured.isPresent() ? null : token);
        } catch (IOException | RuntimeException e) {
            folder.close();
            throw e;
        }
    }

    public Precedent precedent() {
        return precedent;
    }

    public Path folder() {
        return folder.path();
    }

    /** The administrator's token, if this node made it. */
    Optional<String> ownToken() {
        return Optional.ofNullable(ownToken);
    }

    @Override
    public synchronized void close() throws IOException {
        precedent.close();
        folder.close();
    }
}
