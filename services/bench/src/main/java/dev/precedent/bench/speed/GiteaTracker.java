package dev.precedent.bench.speed;

import com.sun.security.auth.module.UnixSystem;
import dev.precedent.harness.Api;
import dev.precedent.harness.Checkout;
import dev.precedent.harness.Patience;
import dev.precedent.store.embedded.EmbeddedPostgres;
import dev.precedent.store.sql.DatabaseAddress;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;

/** Gitea with its default indexer, on the PostgreSQL and the settings that Precedent embeds. */
final class GiteaTracker implements Tracker {
    private static final String USER = "bench";

    private final String program;
    private final Path folder = Checkout.scratchFolder();
    private final int port = Checkout.freePort();
    private final EmbeddedPostgres postgres;
    private final DatabaseAddress database;
    private final Api api;
    private Process process;

    GiteaTracker(String program) throws IOException, InterruptedException {
        this.program = program;
        System.setProperty(
                "precedent.postgres.programs", Checkout.postgresPrograms().toString());
        postgres = EmbeddedPostgres.start(folder);
        database = postgres.address();
        var anonymous = new Api("http://127.0.0.1:" + port, Map.of());
        var password = UUID.randomUUID().toString();
        try (var template = Objects.requireNonNull(getClass().getResourceAsStream("/speed/gitea.ini"))) {
            Files.writeString(
                    folder.resolve("app.ini"),
                    new String(template.readAllBytes(), StandardCharsets.UTF_8)
                            .replace("{port}", "" + port)
                            .replace(
                                    "{database}",
                                    URI.create(database.jdbcUrl().substring("jdbc:".length()))
                                            .getAuthority())
                            .replace("{password}", String.valueOf(database.password())));
        }
        Programs.run(gitea("migrate"));
        Programs.run(gitea(
                "admin",
                "user",
                "create",
                "--username",
                USER,
                "--password",
                password,
                "--email",
                "bench@example.com",
                "--must-change-password=false"));
        process = start(anonymous);
        api = anonymous.as(GiteaSignIn.bearerToken(anonymous, USER, password));
        for (int i = 0; i < Corpus.PROJECTS; i++) {
            api.post("/user/repos", Map.of("name", Corpus.project(i), "private", true))
                    .ok();
        }
    }

    DatabaseAddress database() {
        return database;
    }

    @Override
    public Api api() {
        return api;
    }

    @Override
    public long pid() {
        return process.pid();
    }

    @Override
    public String issuesPath(String project) {
        return "/repos/" + USER + "/" + project + "/issues";
    }

    @Override
    public String searchPath(String word) {
        return "/repos/issues/search?type=issues&state=all&limit=20&q=" + word;
    }

    @Override
    public String hitMarker() {
        return "\"number\":";
    }

    @Override
    public long stored(boolean comments) {
        return Tracker.count(
                database, comments ? "select count(*) from comment where type = 0" : "select count(*) from issue");
    }

    @Override
    public double drain() {
        return Programs.secondsUntilIdle(pid());
    }

    @Override
    public void rest() {
        drain();
    }

    @Override
    public double restart() {
        stop();
        return Programs.seconds(() -> process = start(api.anonymous()));
    }

    @Override
    public void close() {
        stop();
        try {
            postgres.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Checkout.delete(folder);
    }

    private void stop() {
        process.destroy();
        process.onExit().join();
    }

    private Process start(Api anonymous) {
        try {
            var started = gitea("web")
                    .redirectErrorStream(true)
                    .redirectOutput(folder.resolve("web.log").toFile())
                    .start();
            Patience.until("Gitea is ready", () -> answers(anonymous));
            return started;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static boolean answers(Api anonymous) {
        try {
            return anonymous.fetch("GET", "/api/healthz", null).status() == 200;
        } catch (UncheckedIOException notListening) {
            return false;
        }
    }

    private ProcessBuilder gitea(String... words) {
        // Gitea refuses root.
        boolean root = new UnixSystem().getUid() == 0;
        var command = new ArrayList<>(root ? List.of("unshare", "-U") : List.<String>of());
        command.addAll(List.of(
                program,
                "--work-path",
                folder.toString(),
                "--config",
                folder.resolve("app.ini").toString()));
        command.addAll(List.of(words));
        var builder = new ProcessBuilder(command);
        builder.environment()
                .putAll(Map.of("HOME", folder.toString(), "USER", root ? "nobody" : System.getProperty("user.name")));
        return builder;
    }
}
