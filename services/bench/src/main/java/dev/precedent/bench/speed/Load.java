package dev.precedent.bench.speed;

import dev.precedent.harness.Api;
import dev.precedent.harness.Checkout;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Requests of one kind, sent by wrk. An answer counts only with the right status and {@code times} markers in it. */
record Load(Api api, List<Request> requests, int status, String marker, int times) {
    static final int CONNECTIONS = 16;

    record Request(String method, String path, @Nullable Object body) {}

    /** Rates are of right answers, in a second; times are in milliseconds. */
    record Result(long right, long wrong, double rate, double p50, double p99) {}

    static List<Request> requests(int count, IntFunction<Request> request) {
        return IntStream.range(0, count).mapToObj(request).toList();
    }

    Result during(Duration time, int connections) {
        return run(time, connections, "cycle");
    }

    /** Sends each request one time. Only the counts of the result are set. */
    Result once() {
        return run(Duration.ofHours(1), CONNECTIONS, "once");
    }

    private Result run(Duration time, int connections, String mode) {
        var folder = Checkout.scratchFolder();
        try (var script = Objects.requireNonNull(Load.class.getResourceAsStream("/speed/load.lua"))) {
            Files.copy(script, folder.resolve("load.lua"));
            Files.write(
                    folder.resolve("requests"),
                    requests.stream()
                            .map(r -> r.method + "\t/api/v1" + r.path + "\t"
                                    + (r.body == null
                                            ? ""
                                            : Api.JSON.valueToTree(r.body).toString()))
                            .toList());
            var command = new ArrayList<>(List.of(
                    "wrk",
                    "-t1",
                    "-c" + connections,
                    "-d" + time.toSeconds(),
                    "--timeout",
                    "60s",
                    "-s",
                    folder.resolve("load.lua").toString()));
            api.with("Content-Type", "application/json")
                    .headers()
                    .forEach((name, value) -> command.addAll(List.of("-H", name + ": " + value)));
            command.addAll(List.of(
                    api.url(), "--", folder.resolve("requests").toString(), "" + status, marker, "" + times, mode));
            var output = Programs.run(new ProcessBuilder(command));
            var figures = Stream.of(
                            output.substring(output.indexOf("RESULT ")).strip().split(" ", -1))
                    .skip(1)
                    .map(Long::valueOf)
                    .toList();
            return new Result(
                    figures.get(0),
                    figures.get(1),
                    figures.get(0) * 1e6 / figures.get(2),
                    figures.get(3) / 1e3,
                    figures.get(4) / 1e3);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            Checkout.delete(folder);
        }
    }
}
