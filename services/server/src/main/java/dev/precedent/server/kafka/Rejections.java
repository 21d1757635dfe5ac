package dev.precedent.server.kafka;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.precedent.application.input.ApiJson;
import dev.precedent.application.input.Masking;
import dev.precedent.server.node.Environment;
import dev.precedent.server.rest.Problem;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.jspecify.annotations.Nullable;

/** What goes to the rejected topic: why, and the record without its headers and with no credential that it may hold. */
final class Rejections {
    /** Even with every character escaped, this fits any broker's limit. */
    private static final int MOST_CHARS = 16_000;

    private static final String MASK = "[masked]";

    /** A credential in the wrong place is a common reason to be rejected, and the JSON around it may be broken. */
    private static final Pattern MISPLACED = Pattern.compile(
            "(?i)((?:token|auth|authorization|secret|password|credentials?|api_?key)[\"']?\\s{0,8}[:=]\\s{0,8}[\"']?(?:bearer\\s{1,8})?|bearer\\s{1,8})[^\"'\\s,}]++");

    private Rejections() {}

    static ProducerRecord<byte[], byte[]> of(String topic, ConsumerRecord<byte[], byte[]> record, Problem problem) {
        var secrets = Stream.concat(
                        Stream.ofNullable(CommandRecord.authorization(record))
                                .map(header -> header.strip().replaceFirst("^\\S+\\s+", "")),
                        Environment.get("PRECEDENT_ADMIN_TOKEN").stream())
                .filter(secret -> !secret.isEmpty())
                .toList();
        var rejection = ApiJson.MAPPER
                .createObjectNode()
                .put("topic", record.topic())
                .put("partition", record.partition())
                .put("offset", record.offset())
                .put("key", masked(record.key(), secrets))
                .put("value", masked(record.value(), secrets));
        // A problem quotes nothing of a request but the name of a field.
        ObjectNode described = ApiJson.MAPPER.valueToTree(problem);
        rejection.set("problem", described);
        for (var field : List.of("detail", "field")) {
            if (described.has(field)) {
                described.put(field, without(secrets, described.path(field).asText()));
            }
        }
        return new ProducerRecord<>(topic, rejection.toString().getBytes(StandardCharsets.UTF_8));
    }

    private static @Nullable String masked(byte @Nullable [] bytes, List<String> secrets) {
        if (bytes == null) {
            return null;
        }
        var text = MISPLACED
                .matcher(without(secrets, new String(bytes, StandardCharsets.UTF_8)))
                .replaceAll("$1" + MASK);
        return text.substring(0, Math.min(text.length(), MOST_CHARS));
    }

    private static String without(List<String> secrets, String text) {
        return secrets.stream().reduce(Masking.apply(text), (masked, secret) -> masked.replace(secret, MASK));
    }
}
