package dev.precedent.server.kafka;

import dev.precedent.application.Precedent;
import dev.precedent.server.node.Environment;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/** Starts the relay and the command consumer if brokers are named. Otherwise no class of Kafka's is even loaded. */
@Singleton
class KafkaSetup {
    void start(@Observes StartupEvent started, Precedent precedent) {
        if (Environment.get("KAFKA_BOOTSTRAP_SERVERS").isPresent()) {
            var settings = new KafkaSettings(System.getenv(), Topics.configured());
            precedent.follow(new Relay(precedent, settings));
            precedent.stopWithNode(new CommandConsumer(precedent, settings));
        }
    }
}
