package dev.precedent.harness;

import dev.precedent.store.embedded.EmbeddedPostgres;
import dev.precedent.store.sql.DatabaseAddress;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedDeque;

/** Two nodes, PostgreSQL and a broker, each a process of its own, with a wire in every connection that a node makes. */
public final class Cluster implements AutoCloseable {
    private static final int NODES = 2;

    private final Path folder = Checkout.scratchFolder();
    private final Deque<AutoCloseable> parts = new ConcurrentLinkedDeque<>();
    private final List<Wire> databaseWires = new ArrayList<>();
    private final List<NodeProcess> nodes = new ArrayList<>();
    private final List<String> javaOptions = new ArrayList<>(NodeProcess.SHORT_LIVED);
    private final Certificate certificate;
    private final Broker broker;
    private final DatabaseAddress database;

    /** Returns when all are ready. They end with this JVM at the latest. */
    public Cluster() throws IOException {
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
        certificate = Certificate.madeIn(folder);
        javaOptions.addAll(certificate.trusted());
        broker = owned(new Broker(folder.resolve("kafka"), certificate, NODES));
        var brokerStart = CompletableFuture.runAsync(broker::start, Thread::startVirtualThread);
        System.setProperty(
                "precedent.postgres.programs", Checkout.postgresPrograms().toString());
        database = owned(EmbeddedPostgres.start(folder)).address();
        int port = URI.create(database.jdbcUrl().substring("jdbc:".length())).getPort();
        for (int node = 0; node < NODES; node++) {
            var wire = owned(new Wire(port));
            databaseWires.add(wire);
            var environment = new HashMap<>(NodeProcess.using(new DatabaseAddress(
                    database.jdbcUrl().replace(":" + port + "/", ":" + wire.port() + "/"),
                    database.user(),
                    database.password())));
            environment.putAll(broker.environment(node));
            nodes.add(newNode(environment));
        }
        // Side by side, as a deployment starts them: both find an empty database.
        nodes.stream()
                .map(node -> CompletableFuture.runAsync(node::start, Thread::startVirtualThread))
                .toList()
                .forEach(CompletableFuture::join);
        brokerStart.join();
    }

    public List<NodeProcess> nodes() {
        return nodes;
    }

    public Api admin(int node) {
        return nodes.get(node).admin();
    }

    public Broker broker() {
        return broker;
    }

    /** Past the wires. */
    public DatabaseAddress database() {
        return database;
    }

    public Wire databaseWire(int node) {
        return databaseWires.get(node);
    }

    /** The one that the nodes trust. */
    public Certificate certificate() {
        return certificate;
    }

    /** One more node on this database, with an empty folder and no Kafka. Not started yet. */
    public NodeProcess newcomer() {
        return newNode(NodeProcess.using(database));
    }

    /** SIGKILL for all its processes. It is started again at once, as a supervisor would, and recovers from its log. */
    public void killPostgres() {
        NodeProcess.killPostgresIn(folder);
    }

    @Override
    public synchronized void close() {
        while (!parts.isEmpty()) {
            try {
                parts.pop().close();
            } catch (Exception e) {
                System.err.println("Could not stop a part of the cluster: " + e);
            }
        }
        if (Files.exists(folder)) {
            Checkout.delete(folder);
        }
    }

    private NodeProcess newNode(Map<String, String> environment) {
        var all = new HashMap<>(environment);
        all.put("PRECEDENT_WEBHOOK_ALLOW", "127.0.0.1");
        return owned(new NodeProcess(all, javaOptions));
    }

    private <T extends AutoCloseable> T owned(T part) {
        parts.push(part);
        return part;
    }
}
