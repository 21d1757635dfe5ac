package dev.precedent.cli.importing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.precedent.cli.client.Api;
import dev.precedent.cli.client.Json;
import dev.precedent.cli.formats.Input;
import dev.precedent.cli.terminal.Failure;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Sends threads to the server a few MiB at a time, and ties each rejection back to its place. */
public final class Uploader {
    private static final int BATCH_BYTES = 2 << 20;
    private static final int BATCH_THREADS = 500;

    private final Api api;
    private final Tally tally;
    private final LongConsumer progress;
    private final List<Line> batch = new ArrayList<>();
    private long batchBytes;

    private record Line(String place, String project, String json) {}

    public Uploader(Api api, Tally tally, LongConsumer progress) {
        this.api = api;
        this.tally = tally;
        this.progress = progress;
    }

    public void add(String place, ObjectNode thread) {
        var line = new Line(
                place + " (issue " + Json.text(thread, "ref") + ")", Json.text(thread, "project"), Json.write(thread));
        if (line.json().length() > Input.MAX_RECORD) {
            tally.reject(line.place(), "the thread is larger than 64 MiB");
            return;
        }
        if (batchBytes + line.json().length() > BATCH_BYTES || batch.size() == BATCH_THREADS) {
            flush();
        }
        batch.add(line);
        batchBytes += line.json().length();
    }

    public void flush() {
        if (!batch.isEmpty()) {
            send(batch);
            progress.accept(batch.size());
            batch.clear();
            batchBytes = 0;
        }
    }

    private static int indexOf(JsonNode remark, List<Line> lines) {
        return Math.clamp(remark.path("line").asLong() - 1, 0, lines.size() - 1);
    }

    private void send(List<Line> lines) {
        byte[] body = lines.stream()
                .map(Line::json)
                .collect(Collectors.joining("\n", "", "\n"))
                .getBytes(UTF_8);
        JsonNode answer;
        try {
            answer = api.send(
                    "POST", "/imports" + (tally.isDryRun() ? "?dryRun=true" : ""), "application/x-ndjson", body);
        } catch (Failure failure) {
            if (failure.httpStatus() != 413) {
                throw failure;
            }
            // A proxy in front of the server may take less than the server does.
            if (lines.size() == 1) {
                tally.reject(lines.getFirst().place(), "too large: " + failure.getMessage());
            } else {
                send(lines.subList(0, lines.size() / 2));
                send(lines.subList(lines.size() / 2, lines.size()));
            }
            return;
        }
        tally.add(answer);
        for (JsonNode masked : answer.path("masked")) {
            tally.masked(lines.get(indexOf(masked, lines)).place(), masked.path("kinds"));
        }
        var refused = new HashSet<Integer>();
        for (JsonNode rejected : answer.path("rejected")) {
            int index = indexOf(rejected, lines);
            refused.add(index);
            tally.reject(lines.get(index).place(), Json.text(rejected, "reason"));
        }
        IntStream.range(0, lines.size())
                .filter(index -> !refused.contains(index))
                .forEach(index -> tally.wentInto(lines.get(index).project()));
    }
}
