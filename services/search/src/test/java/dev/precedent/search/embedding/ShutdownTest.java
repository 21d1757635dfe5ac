package dev.precedent.search.embedding;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShutdownTest {
    @Test
    void theModelLoadsAndRunsWhileTheProcessEnds(@TempDir Path folder) throws IOException, InterruptedException {
        var process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Stopping.class.getName())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        var output = new String(process.getInputStream().readAllBytes(), UTF_8);

        assertThat(process.waitFor()).as(output).isZero();
        assertThat(output).contains("embedded 3");
    }

    static final class Stopping {
        private Stopping() {}

        public static void main(String[] arguments) {
            embed();
            Runtime.getRuntime()
                    .addShutdownHook(new Thread(() -> System.out.println("embedded "
                            + Stream.generate(Stopping::embed).limit(3).toList().size())));
        }

        private static Embedding embed() {
            return new Embedder(Path.of("tokenizer").toAbsolutePath())
                    .embed("The job hangs")
                    .orElseThrow();
        }
    }
}
