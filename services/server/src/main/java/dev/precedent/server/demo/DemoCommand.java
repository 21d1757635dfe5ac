package dev.precedent.server.demo;

import dev.precedent.server.node.Environment;
import dev.precedent.server.node.Listening;
import dev.precedent.server.node.Node;
import dev.precedent.server.node.Service;
import dev.precedent.server.web.signin.SignInLink;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.apache.commons.io.file.PathUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code precedent demo}. */
@Command(name = "demo", description = "Serve example threads from a scratch folder, which is removed at the end.")
public final class DemoCommand implements Callable<Integer> {
    @Mixin
    Listening listening = new Listening();

    @Override
    public Integer call() throws IOException {
        if (Environment.database().isPresent()) {
            throw new IOException("The demo would put its examples into your database. Unset PRECEDENT_DB_URL first.");
        }
        var scratch = Files.createTempDirectory("precedent-demo-");
        scratch.toFile().deleteOnExit();
        Service.serve(scratch, listening, new Service.Occasion() {
            @Override
            public void started(Node node) throws IOException {
                Examples.load(node.precedent(), resource("threads.jsonl"));
                var prefix = listening.port() == 8080 ? "" : "  export PRECEDENT_URL=" + listening.url() + "\n";
                System.out.print(new String(resource("welcome.txt"), StandardCharsets.UTF_8)
                        .replace("{url}", listening.url())
                        .replace("{export}", prefix));
                SignInLink.print(node, listening);
            }

            @Override
            public void stopped() throws IOException {
                if (Files.exists(scratch)) {
                    PathUtils.deleteDirectory(scratch);
                }
            }
        });
        return 0;
    }

    private static byte[] resource(String name) throws IOException {
        try (var stream = Objects.requireNonNull(DemoCommand.class.getResourceAsStream("/demo/" + name))) {
            return stream.readAllBytes();
        }
    }
}
