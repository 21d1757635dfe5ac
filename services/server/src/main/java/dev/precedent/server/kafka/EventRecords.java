package dev.precedent.server.kafka;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.precedent.application.feed.CloudEvent;
import dev.precedent.application.feed.Outline;
import dev.precedent.application.input.ApiJson;
import dev.precedent.domain.issue.IssueKey;
import java.nio.charset.StandardCharsets;
import org.apache.kafka.clients.producer.ProducerRecord;

/** Events as records, in the structured mode of the CloudEvents binding, cut down where they would not fit. */
final class EventRecords {
    /** Room for the key, the headers and the framing of a batch. */
    private static final int OVERHEAD_BYTES = 1_024;

    private final String topic;
    private int mostBytes;

    EventRecords(String topic, int maxRequestBytes) {
        this.topic = topic;
        mostBytes = maxRequestBytes - OVERHEAD_BYTES;
    }

    /** The broker's own limit shows only when it refuses a record. */
    void stayBelow(int valueBytes) {
        mostBytes = Math.min(mostBytes, valueBytes - 1);
    }

    ProducerRecord<byte[], byte[]> of(CloudEvent event) {
        var value = utf8(event.json());
        if (value.length > mostBytes) {
            value = trimmed(Outline.of(event));
        }
        if (value.length > mostBytes) {
            value = trimmed(Outline.bare(event));
        }
        var issue = new IssueKey(
                event.data().path("project").asText(),
                event.data().path("number").asInt());
        var record = new ProducerRecord<>(topic, utf8(issue.label()), value);
        record.headers()
                .add("content-type", utf8("application/cloudevents+json; charset=UTF-8"))
                .add("ce_id", utf8(event.id()))
                .add("ce_source", utf8(event.source()))
                .add("ce_type", utf8(event.type()));
        return record;
    }

    private static byte[] trimmed(CloudEvent event) {
        return utf8(ApiJson.MAPPER
                .<ObjectNode>valueToTree(event)
                .put("trimmed", true)
                .toString());
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
