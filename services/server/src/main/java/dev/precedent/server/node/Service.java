package dev.precedent.server.node;

import dev.precedent.application.Precedent;
import dev.precedent.store.embedded.Secrets;
import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.QuarkusApplication;
import io.quarkus.runtime.ShutdownEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;

/** Runs a node inside Quarkus: it is opened before HTTP starts, and closed after requests have drained. */
@Singleton
public class Service implements QuarkusApplication {
    private static final System.Logger LOG = System.getLogger(Service.class.getName());
    // Quarkus makes this bean itself, so what the verb decided reaches it through a static.
    private static final CompletableFuture<Run> RUN = new CompletableFuture<>();

    private record Run(Node node, Listening listening, Occasion occasion, AtomicBoolean serving) {}

    /** What a verb does around serving. */
    public interface Occasion {
        void started(Node node) throws IOException;

        default void stopped() throws IOException {}
    }

    /** Returns only by ending the process. */
    public static void serve(Path data, Listening listening, Occasion occasion) throws IOException {
        listening.requireFree();
        System.setProperty("quarkus.http.host", listening.host);
        System.setProperty("quarkus.http.port", Integer.toString(listening.port));
        // Until Quarkus is up, nothing else would stop the database.
        Runtime.getRuntime()
                .addShutdownHook(new Thread(() -> RUN.thenAccept(run -> {
                            if (!run.serving.get()) {
                                stop(run);
                            }
                        })
                        .join()));
        // The database starts while Quarkus does.
        Thread.ofPlatform().name("opening").start(() -> open(data, listening, occasion));
        Quarkus.run(Service.class);
    }

    private static void open(Path data, Listening listening, Occasion occasion) {
        try {
            RUN.complete(new Run(Node.open(data), listening, occasion, new AtomicBoolean()));
        } catch (IOException | RuntimeException | Error e) {
            // Whatever was opened is closed again. An orderly exit would wait for Quarkus, which waits for the node.
            System.err.println("precedent: " + Objects.requireNonNullElse(e.getMessage(), e.toString()));
            Runtime.getRuntime().halt(1);
        }
    }

    @Produces
    @Singleton
    Precedent precedent() {
        return RUN.join().node.precedent();
    }

    @Override
    public int run(String... arguments) throws IOException {
        var run = RUN.join();
        run.serving.set(true);
        var token = run.node.ownToken();
        if (token.isPresent()) {
            try {
                Secrets.write(Environment.portTokenFile(run.listening.port), token.get());
            } catch (IOException e) {
                LOG.log(
                        Level.INFO,
                        "The command line will need PRECEDENT_TOKEN; the token is in "
                                + run.node.folder().resolve("admin-token"));
            }
        }
        run.occasion.started(run.node);
        Quarkus.waitForExit();
        return 0;
    }

    void onShutdown(@Observes @Priority(Integer.MAX_VALUE) ShutdownEvent event) {
        stop(RUN.join());
    }

    private static synchronized void stop(Run run) {
        try {
            run.node.close();
            run.occasion.stopped();
            if (run.serving.get() && run.node.ownToken().isPresent()) {
                Files.deleteIfExists(Environment.portTokenFile(run.listening.port));
            }
        } catch (IOException e) {
            LOG.log(Level.WARNING, "Could not stop cleanly: " + e.getMessage());
        }
    }
}
