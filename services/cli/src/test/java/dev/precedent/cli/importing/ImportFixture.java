package dev.precedent.cli.importing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.cli.Console;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Files in a scratch folder, and a console to import them with. */
abstract class ImportFixture {
    @TempDir
    Path folder;

    Console console;

    @BeforeEach
    final void openConsole() {
        console = new Console(folder);
    }

    final String file(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text).toString();
    }

    final Console.Result imported(String... arguments) {
        var result = console.run(
                Stream.concat(Stream.of("import"), Stream.of(arguments)).toArray(String[]::new));
        assertThat(result.err()).isEmpty();
        assertThat(result.exit()).isZero();
        return result;
    }

    static String thread(String project, int ref) {
        return "{\"project\": \"%s\", \"ref\": \"%d\", \"title\": \"Issue %d\"}\n".formatted(project, ref, ref);
    }
}
