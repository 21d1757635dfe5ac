package dev.precedent.store.log;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.precedent.domain.event.Event;
import dev.precedent.domain.event.EventType;
import dev.precedent.domain.fact.Component;
import dev.precedent.domain.fact.Configuration;
import dev.precedent.domain.fact.Platform;
import dev.precedent.domain.issue.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Each line of events.jsonl is an event as a release stored it. Add lines; never change one. */
class StoredFormatTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    @Test
    void everyFrozenEventReadsAndIsWrittenAsItWas() throws IOException {
        var seen = new HashSet<EventType>();
        for (var line : Files.readAllLines(Path.of("src/test/resources/events.jsonl"))) {
            var frozen = JSON.readTree(line);
            var type = EventType.named(frozen.get("type").asText());
            var strings = List.of(JSON.treeToValue(frozen.get("strings"), String[].class));

            var event = EventCodec.decode(
                    type, new EventCodec.Encoded(frozen.get("data").toString(), strings));
            var again = EventCodec.encode(event);

            assertThat(EventType.of(event)).isEqualTo(type);
            assertThat(JSON.readTree(again.data())).isEqualTo(frozen.get("data"));
            assertThat(again.strings()).isEqualTo(strings);
            seen.add(type);
        }
        assertThat(seen).containsExactlyInAnyOrder(EventType.values());
    }

    @Test
    void whatUsersTypedStaysOutOfThePermanentHalf() {
        var typed = new Configuration(
                List.of(new Component("canary", "canary")),
                List.of(new Platform("canary", Platform.Kind.MACHINE)),
                List.of("canary"));

        var encoded = EventCodec.encode(
                new Event.StatusChanged(new Status(Status.State.NOT_PURSUED, Status.Reason.UPSTREAM, "canary", typed)));

        assertThat(encoded.data())
                .contains("not-pursued", "upstream", "machine")
                .doesNotContain("canary");
        assertThat(encoded.strings()).containsOnly("canary");
    }
}
