package dev.precedent.server.node;

import dev.precedent.application.input.Input;
import dev.precedent.application.signon.SignOn;
import dev.precedent.search.embedding.Embedder;
import dev.precedent.store.sql.DatabaseAddress;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.Optional;

/** The settings that come from environment variables. */
public final class Environment {
    private Environment() {}

    public static Optional<String> get(String name) {
        return Optional.ofNullable(System.getenv(name)).map(String::strip).filter(value -> !value.isEmpty());
    }

    public static int positive(String name, int usual) {
        return get(name)
                .map(value -> (int) Input.number(name, value, 1, 1_000_000_000))
                .orElse(usual);
    }

    static SignOn signOn() throws IOException {
        var file = get("PRECEDENT_OIDC");
        return file.isPresent() ? SignOn.read(Path.of(file.get())) : SignOn.OFF;
    }

    public static Path dataFolder() {
        return get("PRECEDENT_DATA").map(Path::of).orElseGet(() -> userFolder("XDG_DATA_HOME", ".local/share"));
    }

    /** Where the command line on this machine looks for the token of the node on a port. */
    public static Path portTokenFile(int port) {
        return userFolder("XDG_STATE_HOME", ".local/state").resolve("port-" + port + ".token");
    }

    /** The address that people use, where it is not the one listened on. */
    public static Optional<URI> publicUrl() {
        return get("PRECEDENT_PUBLIC_URL").map(url -> {
            if (!url.matches("https?://[\\w.:\\[\\]-]+/?")) {
                throw new IllegalArgumentException("PRECEDENT_PUBLIC_URL must look like https://issues.example.org");
            }
            return URI.create(url);
        });
    }

    public static Optional<DatabaseAddress> database() {
        return get("PRECEDENT_DB_URL").map(url -> {
            if (!url.startsWith("jdbc:postgresql:")) {
                throw new IllegalArgumentException(
                        "PRECEDENT_DB_URL must look like jdbc:postgresql://HOST:5432/DATABASE");
            }
            return new DatabaseAddress(
                    url, get("PRECEDENT_DB_USER").orElse(null), System.getenv("PRECEDENT_DB_PASSWORD"));
        });
    }

    public static Embedder embedder(Path dataFolder) {
        return switch (get("PRECEDENT_EMBEDDINGS").orElse("on")) {
            case "on" -> new Embedder(dataFolder.resolve("tokenizer"));
            case "off" -> Embedder.off("PRECEDENT_EMBEDDINGS is off.");
            default -> throw new IllegalArgumentException("PRECEDENT_EMBEDDINGS must be on or off");
        };
    }

    private static Path userFolder(String variable, String belowHome) {
        return get(variable)
                .map(Path::of)
                .orElseGet(() -> Path.of(get("HOME").orElse(System.getProperty("user.home")), belowHome))
                .resolve("precedent");
    }
}
