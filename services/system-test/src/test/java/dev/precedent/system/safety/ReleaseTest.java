package dev.precedent.system.safety;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.security.auth.module.UnixSystem;
import dev.precedent.harness.Checkout;
import dev.precedent.harness.NodeProcess;
import dev.precedent.harness.Patience;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReleaseTest {
    private static final String JAVA_HOME = System.getProperty("java.home");

    @TempDir
    Path folder;

    @Test
    void theArchiveServesForAnOrdinaryUserOutsideTheCheckout() throws IOException {
        var packing = new ProcessBuilder(Checkout.root() + "/services/dist.sh", folder.toString());
        packing.environment().put("JAVA_HOME", JAVA_HOME);
        var archive = Verbs.run(packing).ok().strip();
        var listing = Verbs.run(new ProcessBuilder("tar", "-xzvf", archive, "-C", folder.toString()));
        assertThat(listing.ok()).doesNotContain("/src/", "precedent-bench", "precedent-harness", "checkout.sh");
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxrwxrwx"));
        var launcher = archive.replace(".tar.gz", "/precedent");
        var url = "http://127.0.0.1:" + Checkout.freePort();
        var log = folder.resolve("serve.log");

        var server = asOrdinaryUser(url, launcher, "serve")
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            Patience.until("it listens", () -> !server.isAlive() || read(log).contains("listening"));
            assertThat(server.isAlive()).as(read(log)).isTrue();
            var thread = Files.writeString(
                    folder.resolve("thread.jsonl"),
                    "{\"project\": \"ucx\", \"ref\": \"1\", \"title\": \"Allgather hangs\"}");

            Verbs.run(asOrdinaryUser(url, launcher, "import", thread.toString()))
                    .ok();

            assertThat(Verbs.run(asOrdinaryUser(url, launcher, "search", "allgather"))
                            .ok())
                    .contains("Allgather hangs");
            assertThat(Verbs.run(asOrdinaryUser(url, launcher, "test")).output())
                    .contains("needs a checkout");
        } finally {
            server.destroy();
            server.onExit().join();
        }
    }

    private ProcessBuilder asOrdinaryUser(String url, String... words) {
        var command = new ArrayList<>(List.of(words));
        if (new UnixSystem().getUid() == 0) {
            command.addAll(0, List.of("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"));
        }
        var builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().keySet().retainAll(Set.of("PATH"));
        builder.environment()
                .putAll(Map.of(
                        "HOME", folder.resolve("home").toString(),
                        "JAVA_HOME", JAVA_HOME,
                        "PRECEDENT_JAVA_OPTS", String.join(" ", NodeProcess.SHORT_LIVED),
                        "PRECEDENT_URL", url,
                        "PRECEDENT_PORT", Integer.toString(URI.create(url).getPort())));
        return builder;
    }

    private static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
