package dev.precedent.reader.observation;

import dev.precedent.domain.fact.Outcome;
import dev.precedent.reader.learning.Feature;
import dev.precedent.reader.mention.Mention;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the rules made of a version or a platform in one place.
 *
 * @param outcome null if they saw it neither fail nor work
 */
public record Ruling(Mention mention, @Nullable Outcome outcome, List<Feature> features) {
    /** Which of a feature's weights stands for this outcome. */
    public static int choice(@Nullable Outcome outcome) {
        return outcome == null ? 2 : outcome == Outcome.FAILS ? 0 : 1;
    }
}
