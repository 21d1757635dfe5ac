package dev.precedent.reader.signature;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class LoggedFailureTest {
    private static final String ROUTINE = "[ 42%] Building object solver/halo.o\n".repeat(200);
    private static final String HARMLESS = "error: optional telemetry plugin could not be registered\n";

    static Stream<Arguments> logs() throws IOException {
        return SignatureReaderTest.formats()
                .filter(example -> !example.get()[1].toString().matches("(With|The) .*"));
    }

    @ParameterizedTest
    @MethodSource("logs")
    void theExcerptOfALongLogShowsTheSameFailure(String expected, String failure) {
        var found = LoggedFailure.in(
                ROUTINE + HARMLESS + ROUTINE + failure + "\nError: Process completed with exit code 1.\n");

        assertThat(found.signature())
                .as(expected)
                .isEqualTo(LoggedFailure.in(failure).signature());
        assertThat(found.excerpt()).hasSizeLessThan(3_000);
        assertThat(LoggedFailure.in(found.excerpt()).signature()).isEqualTo(found.signature());
    }

    @Test
    void anErrorThatTheRunSurvivedIdentifiesNothing() {
        var found = LoggedFailure.in(HARMLESS + ROUTINE + "the runner lost power");

        assertThat(found.signature().distinctive()).isFalse();
        assertThat(found.excerpt()).endsWith("the runner lost power");
    }

    @Test
    void aLogWithNoKnownFailureGivesItsEnd() {
        var found = LoggedFailure.in(ROUTINE + "12:00:03 \u001b[1mwaiting for the licence server\u001b[0m\n\n");

        assertThat(found.signature()).isNull();
        assertThat(found.title()).isEqualTo("Failed after: waiting for the licence server");
        assertThat(found.excerpt()).doesNotContain("\u001b").hasLineCount(31);
    }

    @Test
    void anExceptionsTitleSaysWhere() {
        assertThat(LoggedFailure.in("java.lang.NullPointerException\n\tat org.example.Cache.evict(Cache.java:7)")
                        .title())
                .isEqualTo("java.lang.NullPointerException in org.example.Cache.evict");
    }
}
