package dev.precedent.server.kafka;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.application.Precedent;
import dev.precedent.application.access.Call;
import dev.precedent.application.input.ApiJson;
import dev.precedent.application.input.Input;
import dev.precedent.application.operation.Address;
import dev.precedent.application.operation.Operations;
import dev.precedent.domain.Digests;
import dev.precedent.domain.Refusal;
import dev.precedent.server.rest.Requests;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.jspecify.annotations.Nullable;

/** The value of a record on the commands topic. {@code data} is the body that REST would get. */
record CommandRecord(
        @Nullable String command,
        @Nullable String project,
        @Nullable Integer number,
        @Nullable Integer comment,
        @Nullable String workaround,
        @Nullable String idempotencyKey,
        @Nullable String ifMatch,
        @Nullable JsonNode data) {

    static final String CREDENTIAL_HEADER = "authorization";

    /** Applies a record once, however often it is delivered. */
    static void apply(Precedent precedent, ConsumerRecord<byte[], byte[]> record) {
        var secret = Requests.bearer(authorization(record));
        if (secret == null) {
            throw new Refusal(
                    Refusal.Kind.UNAUTHENTICATED, null, "The record needs the header authorization: Bearer TOKEN");
        }
        var caller = precedent.access().authenticate(secret);
        var sent = ApiJson.convert(json(record), CommandRecord.class);
        // The time tells apart two records at one offset of a topic that was deleted and made again.
        var place = Digests.sha256(
                record.topic() + " " + record.partition() + " " + record.offset() + " " + record.timestamp());
        Input.choice("command", sent.command, Operations.COMMANDS)
                .run(
                        precedent,
                        new Call(caller, Objects.requireNonNullElse(sent.idempotencyKey, place), sent.ifMatch),
                        new Address(sent.project, sent.number, sent.comment, sent.workaround),
                        sent.data == null || sent.data.isNull() ? ApiJson.MAPPER.createObjectNode() : sent.data);
    }

    static @Nullable String authorization(ConsumerRecord<byte[], byte[]> record) {
        return Stream.of(record.headers().toArray())
                .filter(header -> header.key().equalsIgnoreCase(CREDENTIAL_HEADER) && header.value() != null)
                .map(header -> new String(header.value(), StandardCharsets.UTF_8))
                .findFirst()
                .orElse(null);
    }

    static JsonNode json(ConsumerRecord<byte[], byte[]> record) {
        return ApiJson.parse(Objects.requireNonNullElse(record.value(), new byte[0]));
    }
}
