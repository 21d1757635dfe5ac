package dev.precedent.reader;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.domain.knowledge.Verdict;
import dev.precedent.reader.catalog.DataFile;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs the tables of "what someone wrote => what is read". A new way of saying something is one more line there. */
class PhrasingsTest {
    @TestFactory
    Stream<DynamicTest> observations() {
        return table("observations.txt", " ", written -> {
            var known = Threads.known(written);
            return Stream.concat(
                    known.versions().stream().map(v -> sign(v.outcome()) + v.component() + "@" + v.version()),
                    known.platforms().stream().map(p -> sign(p.outcome()) + p.name()));
        });
    }

    @TestFactory
    Stream<DynamicTest> workarounds() {
        return table(
                "workarounds.txt",
                "; ",
                written -> Threads.afterReport(written).workarounds().stream()
                        .map(workaround ->
                                workaround.text() + " " + workaround.state().id()));
    }

    @TestFactory
    Stream<DynamicTest> endings() {
        return table(
                "endings.txt",
                " ",
                written -> Stream.ofNullable(Threads.afterReport(written).conclusion())
                        .map(ending -> ending.claim().status().label()));
    }

    private static Stream<DynamicTest> table(String file, String separator, Function<String, Stream<String>> reading) {
        return DataFile.bundled(PhrasingsTest.class, file)
                .text()
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("# "))
                .map(line -> DynamicTest.dynamicTest(line, () -> {
                    int arrow = line.lastIndexOf(" =>");
                    List<String> wanted = Pattern.compile(separator)
                            .splitAsStream(
                                    line.substring(arrow + " =>".length()).strip())
                            .filter(fact -> !fact.isEmpty())
                            .toList();
                    assertThat(reading.apply(line.substring(0, arrow)))
                            .as(line)
                            .containsExactlyInAnyOrderElementsOf(wanted);
                }));
    }

    private static String sign(Verdict verdict) {
        return verdict == Verdict.FAILS ? "-" : verdict == Verdict.WORKS ? "+" : "~";
    }
}
