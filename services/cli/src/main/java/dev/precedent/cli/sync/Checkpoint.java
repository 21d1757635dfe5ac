package dev.precedent.cli.sync;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.precedent.cli.client.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.codec.digest.DigestUtils;

/** How far the sync of one source into one project has come. Losing it costs time, never data. */
final class Checkpoint {
    /** How far a round looks back, since lists lag behind writes: Jira's by minutes. */
    static final Duration OVERLAP = Duration.ofMinutes(10);
    /** GitLab moves an issue's time at most once a minute, so a change this fresh may not be the last at its time. */
    private static final Duration SETTLING = Duration.ofMinutes(2);

    private final Path file;
    private final ObjectNode state;

    Checkpoint(Path folder, String... identity) throws IOException {
        file = folder.resolve("sync")
                .resolve(DigestUtils.sha256Hex(String.join("\n", identity)).substring(0, 24) + ".json");
        state = load(file);
    }

    private static ObjectNode load(Path file) throws IOException {
        try {
            return Json.parse(Files.readString(file)) instanceof ObjectNode saved ? saved : Json.object();
        } catch (NoSuchFileException | JsonProcessingException e) {
            return Json.object();
        }
    }

    /** Forgets the progress, but not that a token was used. */
    void startOver() {
        state.retain("signedIn");
    }

    /** The latest change that is stored. */
    Instant reached() {
        return Instant.ofEpochMilli(state.path("reached").asLong());
    }

    /** The tracker's time at the start of the last whole round, or of the first if none has ended. */
    Optional<Instant> lastRound() {
        return state.has("lastRound")
                ? Optional.of(Instant.ofEpochSecond(state.path("lastRound").asLong()))
                : Optional.empty();
    }

    void setLastRound(Instant time) {
        state.put("lastRound", time.getEpochSecond());
    }

    /** The ref of an issue that was stored, by which a server that has been emptied is noticed. */
    String witness() {
        return Json.text(state, "witness");
    }

    void setWitness(String ref) {
        state.put("witness", ref);
    }

    /** Notes whether this run has a token, and returns true if it may see less than an earlier run did. */
    boolean seesLess(boolean signedIn) {
        if (signedIn) {
            state.put("signedIn", true);
        }
        return !signedIn && state.has("signedIn");
    }

    boolean has(Tracker.Listed issue) {
        return state.path("settled").path(issue.id()).asLong(-1)
                == issue.updated().toEpochMilli();
    }

    void advance(List<Tracker.Listed> stored, Instant fetched) {
        ObjectNode settled = state.withObjectProperty("settled");
        for (Tracker.Listed issue : stored) {
            // A time in the future, as a bad migration leaves, would hide every change until then.
            if (issue.updated().isBefore(fetched.plus(SETTLING))) {
                state.put(
                        "reached",
                        Math.max(reached().toEpochMilli(), issue.updated().toEpochMilli()));
            }
            if (issue.updated().plus(SETTLING).isBefore(fetched)) {
                settled.put(issue.id(), issue.updated().toEpochMilli());
            }
        }
        long horizon = reached().minus(OVERLAP).minusSeconds(1).toEpochMilli();
        settled.removeIf(time -> time.asLong() < horizon);
    }

    void save() throws IOException {
        Path draft = Files.createTempFile(
                Files.createDirectories(Objects.requireNonNull(file.getParent())), "draft", ".json");
        Files.writeString(draft, Json.write(state));
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    }
}
