package dev.precedent.harness;

import java.nio.file.Files;
import java.nio.file.Path;
import kafka.Kafka;
import kafka.tools.StorageTool;
import org.apache.kafka.common.Uuid;

/** The broker's process: formats its storage on first use, then runs Kafka until whoever started it is gone. */
public final class BrokerMain {
    private BrokerMain() {}

    /** The arguments are the settings file and the storage folder that it names. */
    public static void main(String[] arguments) {
        ProcessHandle.current()
                .parent()
                .ifPresent(parent -> Thread.ofVirtual().start(() -> {
                    parent.onExit().join();
                    Runtime.getRuntime().halt(1);
                }));
        if (!Files.exists(Path.of(arguments[1], "meta.properties"))) {
            StorageTool.execute(
                    new String[] {"format", "--cluster-id=" + Uuid.randomUuid(), "--config", arguments[0]}, System.out);
        }
        Kafka.main(new String[] {arguments[0]});
    }
}
