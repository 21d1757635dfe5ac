package dev.precedent.domain.version;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VersionTest {
    private static final List<String> SUFFIXES_IN_ORDER = List.of(
            "-dev", ".dev2", "a1", "-beta", "b2", "-M1", "rc1", "-rc.2", "rc10", "", "b", ".post1", "-3", "-12.1");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0.9 < 0.10 < 1.0-SNAPSHOT < 1.0.0-alpha < 1.0.0-rc.1 < 1 < 1.0.post1 < 1.0.0.1 < 1.0.1 < main",
                "2024 < 2024a < 2024b < 2025a < 2025b < 2025.1",
                "1.1.1 < 1.1.1a < 1.1.1k < 3.0.0",
                "2Aug2023 < stable_2Aug2023_update3 < 21 Nov 2023 < 20231122 < 2024-02-07 < 17 April 2024 < develop",
                "5.4-1.0.3.0 < 5.4-3.0.3.0 < 5.4-3.1.0.0 < 5.8-1.0.1.1 < 23.10-0.5.5.0",
                "4.18.0-80.el8.x86_64 < 4.18.0-477.10.1.el8_8.x86_64 < 5.15.0-91-generic < 5.15.0-101-generic",
                "3.0.0rc1 < 3.0 < 3.0.99 < 3.0.x < 3.1.0a1 < 3.x < 4.0.0-dev < nightly",
                "0.60.0 < 0.60.0-12-g1a2b3c4 < 0.60.1"
            })
    void orders(String chain) {
        var versions =
                Arrays.stream(chain.split(" < ", -1)).map(VersionTest::of).toList();
        assertThat(versions).isSorted().doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource({
        "v1.16, 1.16.0",
        "2.1.0+cu118, 2.1",
        "21 Nov 2023, 20231121",
        "2023-11-21, 2023.11.21",
        "main, MASTER",
        "595.71.05, 595.71.5",
        "5.0.0a1, 5.0-alpha.1",
        "6.2.Final, 6.2",
        "go1.21.3, 1.21.3",
        "1:2.39-4, 2.39-4"
    })
    void spellingsOfOneVersionAreEqual(String one, String other) {
        assertThat(of(one)).isEqualTo(of(other)).hasSameHashCodeAs(of(other));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "1a2b3c4", "4812907", "20231121ab9f", "deadbeef", "fix-the-hang", "1234567890123456789"})
    void commitsAndNamesHaveNoOrder(String text) {
        assertThat(Version.parse(text)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"4.1.6, 4.1", "v4.1.x, 4.1", "4.1.0rc2, 4.1", "4, 4.0", "main,"})
    void knowsItsReleaseBranch(String version, String branch) {
        assertThat(of(version).branch()).isEqualTo(branch);
    }

    @ParameterizedTest
    @CsvSource({
        "1.16, 1.16.0-rc1 1.16 1.16.3 1.16.x, 1.1 1.160 1.15.9 1.17.0-dev main",
        "1.16.0, 1.16 1.16.0-2, 1.16.0-rc1 1.16.1",
        "1.0, 1 1.0.7, 1.1 1.x",
        "1.16.x, 1.16.0rc1 1.16.4 1.16.x, 1.17",
        "=1.16, 1.16.0, 1.16.1 1.16.0-2",
        ">=1.16, 1.16.0 2 main, 1.15.9 1.15.x",
        ">1.16, 1.17.0rc1, 1.16.9",
        "<1.16, 0.1 1.15.x, 1.16.0rc1 1.16 main",
        "<=1.16, 1.16.9, 1.17",
        "1.14..1.17, 1.14.0 1.17.2, 1.13.9 1.18 main",
        "1.14.., 1.14 main, 1.13",
        "2025b, 2025b, 2025a 2025",
        "5.14.0-284, 5.14.0-284.11.1.el9_2, 5.14.0-28 5.14.0-2840",
        "2.0rc1, 2.0.0-rc.1, 2.0rc10 2.0",
        "main, master, 99"
    })
    void rangesHoldWhatTheyName(String text, String inside, String outside) {
        var range = VersionRange.parse(text).orElseThrow();
        assertThat(inside.split(" ", -1)).allMatch(version -> range.contains(of(version)));
        assertThat(outside.split(" ", -1)).noneMatch(version -> range.contains(of(version)));
    }

    @Test
    void refusesRangesWithoutOrder() {
        assertThat(List.of(">=", ">=abc1234", "1.2..soon", "=>1"))
                .allMatch(text -> VersionRange.parse(text).isEmpty());
        assertThat(VersionRange.parse("2..1").orElseThrow().isEmpty()).isTrue();
    }

    @Test
    void orderAndKeyAgreeWithComparingNumberByNumber() {
        var random = new Random(4);
        for (int round = 0; round < 20_000; round++) {
            long[] one = parts(random);
            long[] other = parts(random);
            int expected = Integer.signum(Arrays.compare(one, other));
            var a = of(write(one, random));
            var b = of(write(other, random));
            assertThat(Integer.signum(a.compareTo(b))).as("%s and %s", a, b).isEqualTo(expected);
            assertThat(Integer.signum(Arrays.compareUnsigned(bytes(a), bytes(b))))
                    .isEqualTo(expected);
        }
    }

    @Test
    void anyTextFallsOnExactlyOneSideOfAnyOther() {
        var random = new Random(9);
        var pieces = List.of("0", "1", "10", ".", ".", "-", "+", "rc", "a", "x", "dev", "é", "\0", " ", "20231121");
        var versions = new ArrayList<Version>();
        while (versions.size() < 150) {
            var text = random.ints(1 + random.nextInt(7), 0, pieces.size()).mapToObj(pieces::get);
            Version.parse(text.collect(Collectors.joining())).ifPresent(versions::add);
        }
        for (var bound : versions) {
            var named = VersionRange.prefix(bound);
            var below =
                    VersionRange.parse("<" + bound.text().replace("..", ".-")).orElseThrow();
            assertThat(named.contains(bound)).as(bound.text()).isTrue();
            assertThat(versions)
                    .allMatch(VersionRange.ALL::contains)
                    .allMatch(version -> VersionRange.exactly(bound).contains(version) == version.equals(bound))
                    .allMatch(version -> (bound.compareTo(version) < 0) == (version.compareTo(bound) > 0))
                    .noneMatch(version -> below.contains(version) && version.compareTo(bound) >= 0);
        }
    }

    /** Three numbers and the rank of a suffix. */
    private static long[] parts(Random random) {
        long[] pool = {0, 0, 1, 2, 9, 10, 100};
        return new long[] {
            random.nextInt(2),
            pool[random.nextInt(pool.length)],
            pool[random.nextInt(pool.length)],
            random.nextInt(SUFFIXES_IN_ORDER.size())
        };
    }

    private static String write(long[] parts, Random random) {
        var patch = parts[2] == 0 && random.nextBoolean() ? "" : "." + parts[2];
        return (random.nextBoolean() ? "v" : "") + parts[0] + "." + parts[1] + patch
                + SUFFIXES_IN_ORDER.get((int) parts[3]);
    }

    private static byte[] bytes(Version version) {
        return version.key().getBytes(StandardCharsets.UTF_8);
    }

    private static Version of(String text) {
        return Version.parse(text).orElseThrow(() -> new AssertionError(text + " has no order"));
    }
}
