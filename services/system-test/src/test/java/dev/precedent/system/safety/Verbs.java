package dev.precedent.system.safety;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.harness.NodeProcess;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.stream.Stream;

/** Runs the server's own verbs as an operator would. */
final class Verbs {
    private Verbs() {}

    record Outcome(int exit, String output) {
        String ok() {
            assertThat(exit).as(output).isZero();
            return output;
        }
    }

    /** On the node's folder, in its environment. */
    static Outcome run(NodeProcess node, String verb, Object... more) {
        var words = Stream.concat(Stream.of(verb, "--data", node.data()), Stream.of(more));
        return run(node.verb(words.map(Object::toString).toArray(String[]::new)));
    }

    static Outcome run(ProcessBuilder command) {
        try {
            var process = command.redirectErrorStream(true).start();
            var output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            return new Outcome(process.onExit().join().exitValue(), output);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
