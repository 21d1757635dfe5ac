package dev.precedent.harness;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.DescribeClusterOptions;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.jspecify.annotations.Nullable;

/**
 * A real Kafka broker in KRaft mode, as a process of its own. Tests come in by a plain listener. Each node has a listener
 * to itself, with TLS and SASL, behind a wire that can be cut.
 */
public final class Broker implements AutoCloseable {
    /** Below the client's own limit, so that both are met. */
    public static final int MOST_RECORD_BYTES = 300_000;

    private static final String LOGIN = "org.apache.kafka.common.security.plain.PlainLoginModule required ";

    private final Path folder;
    private final Certificate certificate;
    private final int port = Checkout.freePort();
    private final String password = UUID.randomUUID().toString();
    private final List<Wire> wires = new ArrayList<>();
    private @Nullable Process process;

    Broker(Path folder, Certificate certificate, int nodes) throws IOException {
        this.folder = Files.createDirectories(folder);
        this.certificate = certificate;
        var listeners = new StringBuilder();
        var advertised = new StringBuilder();
        var protocols = new StringBuilder();
        var logins = new StringBuilder();
        for (int node = 0; node < nodes; node++) {
            int own = Checkout.freePort();
            wires.add(new Wire(own));
            listeners.append(",NODE" + node + "://127.0.0.1:" + own);
            advertised.append(",NODE" + node + "://127.0.0.1:" + wire(node).port());
            protocols.append(",NODE" + node + ":SASL_SSL");
            logins.append("listener.name.node" + node + ".plain.sasl.jaas.config=" + LOGIN + "user_node=\"" + password
                    + "\";\n");
        }
        Files.writeString(folder.resolve("server.properties"), """
                process.roles=broker,controller
                node.id=1
                controller.quorum.voters=1@127.0.0.1:%1$d
                controller.listener.names=CONTROLLER
                inter.broker.listener.name=OPEN
                listeners=CONTROLLER://127.0.0.1:%1$d,OPEN://127.0.0.1:%2$d%3$s
                advertised.listeners=OPEN://127.0.0.1:%2$d%4$s
                listener.security.protocol.map=CONTROLLER:PLAINTEXT,OPEN:PLAINTEXT%5$s
                sasl.enabled.mechanisms=PLAIN
                %6$s
                ssl.keystore.location=%7$s
                ssl.keystore.password=%8$s
                log.dirs=%9$s
                message.max.bytes=%10$d
                auto.create.topics.enable=false
                offsets.topic.num.partitions=1
                offsets.topic.replication.factor=1
                group.initial.rebalance.delay.ms=0
                broker.session.timeout.ms=2000
                broker.heartbeat.interval.ms=500
                num.network.threads=1
                num.io.threads=2
                log.cleaner.dedupe.buffer.size=2097152
                """.formatted(
                        Checkout.freePort(),
                        port,
                        listeners,
                        advertised,
                        protocols,
                        logins,
                        certificate.store(),
                        certificate.password(),
                        folder.resolve("logs"),
                        MOST_RECORD_BYTES));
    }

    /** Starts it, or starts it again, and waits until it answers. */
    public void start() {
        var log = folder.resolve("broker.log");
        try {
            var started = new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-Xmx384m",
                            "-XX:TieredStopAtLevel=1",
                            "-XX:+UseSerialGC",
                            "-cp",
                            System.getProperty("java.class.path"),
                            BrokerMain.class.getName(),
                            folder.resolve("server.properties").toString(),
                            folder.resolve("logs").toString())
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()))
                    .start();
            process = started;
            try (var admin = Admin.create(clientSettings())) {
                Patience.until("the broker answers", Duration.ofMinutes(5), () -> !started.isAlive() || answers(admin));
            }
            if (!started.isAlive()) {
                throw new IllegalStateException("The broker ended:\n" + Files.readString(log));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** SIGKILL. */
    public void kill() {
        if (process != null) {
            process.destroyForcibly().onExit().join();
        }
    }

    public Wire wire(int node) {
        return wires.get(node);
    }

    public Map<String, Object> clientSettings() {
        return Map.of("bootstrap.servers", "127.0.0.1:" + port, "enable.metrics.push", "false");
    }

    /** Whether the nodes' group has committed every record of the commands topic. */
    public boolean commandsConsumed() {
        try (var member = new KafkaConsumer<>(groupSettings(), new StringDeserializer(), new StringDeserializer())) {
            var ends = member.endOffsets(Topic.partitions(member, "precedent.commands"));
            var committed = member.committed(ends.keySet());
            return ends.entrySet().stream()
                    .allMatch(end -> end.getValue()
                            == Optional.ofNullable(committed.get(end.getKey()))
                                    .map(OffsetAndMetadata::offset)
                                    .orElse(0L)
                                    .longValue());
        }
    }

    private Map<String, Object> groupSettings() {
        var settings = new HashMap<>(clientSettings());
        settings.putAll(Map.of("group.id", "precedent", "enable.auto.commit", "false"));
        return settings;
    }

    /** The variables that make a node use this broker. */
    Map<String, String> environment(int node) {
        return Map.of(
                "KAFKA_BOOTSTRAP_SERVERS",
                "127.0.0.1:" + wire(node).port(),
                "KAFKA_SECURITY_PROTOCOL",
                "SASL_SSL",
                "KAFKA_SASL_MECHANISM",
                "PLAIN",
                "KAFKA_SASL_JAAS_CONFIG",
                LOGIN + "username=\"node\" password=\"" + password + "\";",
                "KAFKA_SSL_TRUSTSTORE_LOCATION",
                certificate.store().toString(),
                "KAFKA_SSL_TRUSTSTORE_PASSWORD",
                certificate.password());
    }

    @Override
    public void close() {
        kill();
        wires.forEach(Wire::close);
    }

    private static boolean answers(Admin admin) {
        return admin.describeCluster(new DescribeClusterOptions().timeoutMs(2_000))
                .nodes()
                .toCompletionStage()
                .handle((nodes, failure) -> failure == null && !nodes.isEmpty())
                .toCompletableFuture()
                .join();
    }
}
