package dev.precedent.search.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ModelTest {
    private final Model model = Model.bundled().withThreshold(2);

    /** A thousand certainties, a thousandth apart, that begin at {@code highest}. */
    private static List<Float> fallingFrom(float highest) {
        return IntStream.range(0, 1000).mapToObj(i -> highest - i / 1000f).toList();
    }

    @Test
    void calibrationGivesThreeIssuesInAHundredALikelyHit() {
        var certainties = fallingFrom(1.5f);
        float threshold = model.thresholdFor(certainties);
        assertThat(certainties).filteredOn(certainty -> certainty >= threshold).hasSize(30);
    }

    @Test
    void aTrackerWithoutDuplicatesIsNotGivenAny() {
        assertThat(model.thresholdFor(fallingFrom(-3))).isEqualTo(1);
    }

    @Test
    void aTrackerFullOfDuplicatesKeepsThem() {
        assertThat(model.thresholdFor(Collections.nCopies(1000, Float.MAX_VALUE)))
                .isEqualTo(2.5f);
    }

    @Test
    void aMeanOfNetworksScoresTheMeanOfTheirScores() {
        var one = new Network(new float[][] {{1, -2, 0.5f}, {3, 1, -1}}, new float[] {1, 2});
        var other = new Network(new float[][] {{0, 4, 1}, {-1, -1, 0}, {2, 2, 2}}, new float[] {1, 5, -0.5f});
        for (float[] inputs : new float[][] {{1, 2}, {-3, 0.5f}}) {
            assertThat(Network.mean(List.of(one, other)).score(inputs))
                    .isCloseTo((one.score(inputs) + other.score(inputs)) / 2, within(1e-5f));
        }
    }
}
