package dev.precedent.reader.workaround;

import dev.precedent.domain.knowledge.Standing;
import dev.precedent.reader.learning.Feature;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One way to understand a trail: a stance for each of its remarks so far.
 *
 * @param verdicts each author's last word
 */
public record Course(List<Step> steps, boolean raised, Map<String, Stance> verdicts, double score) {
    static final Course START = new Course(List.of(), false, Map.of(), 0);

    /**
     * A stance, as the weights see it.
     *
     * @param history the feature that says what went before
     * @param raises whether the candidate becomes a workaround here
     */
    public record Step(Remark remark, Stance stance, Feature history, boolean raises) {
        /** Where the weights and the plain words disagree, neither is believed. */
        boolean defiesItsWords() {
            var words = remark.verdict();
            return stance == Stance.WORKS && words.stated() && Leeway.denies(words);
        }

        /** How far each of a feature's three weights counts: for being a workaround, being tried, and working. */
        public int share(int weight) {
            return switch (weight) {
                case 0 -> raises ? 1 : 0;
                case 1 -> stance.isTrial() ? 1 : 0;
                default -> stance == Stance.WORKS ? 1 : stance == Stance.FAILS ? -1 : 0;
            };
        }
    }

    /** Null if it never was a workaround. */
    public @Nullable Standing standing() {
        if (verdicts.containsValue(Stance.WORKS)) {
            boolean contradicted = verdicts.containsValue(Stance.FAILS) || verdicts.containsValue(Stance.CHALLENGES);
            return contradicted ? Standing.DISPUTED : Standing.WORKS;
        }
        return verdicts.containsValue(Stance.FAILS) ? Standing.FAILS : raised ? Standing.UNTESTED : null;
    }

    /** What a remark may do next. Only one that names the candidate can make it a workaround. */
    List<Step> choices(Remark remark) {
        var own = verdicts.get(remark.post().author());
        var history = new Feature(
                own == null ? "after" : "after own", String.valueOf(own == null ? standing() : own), remark.voice());
        if (!raised && !remark.open().contains(Stance.OFFERS)) {
            return List.of(new Step(remark, Stance.NONE, history, false));
        }
        var choices = new ArrayList<Step>();
        for (var stance : remark.open()) {
            boolean overturns = own != null && own.isTrial() && stance.isTrial() && stance != own;
            boolean saysTooLittle =
                    stance == Stance.OFFERS && (raised || !remark.open().contains(Stance.NONE));
            if (!saysTooLittle && (!overturns || remark.isOutspoken())) {
                choices.add(new Step(remark, stance, history, !raised && stance != Stance.NONE));
            }
        }
        return choices.isEmpty() ? List.of(new Step(remark, Stance.NONE, history, false)) : choices;
    }

    Course then(Step step, double gain) {
        var longer = new ArrayList<>(steps);
        longer.add(step);
        var said = verdicts;
        if (step.stance() != Stance.NONE && step.stance() != Stance.OFFERS) {
            said = new HashMap<>(verdicts);
            if (step.stance() == Stance.WORKS) {
                said.values().removeIf(Stance.CHALLENGES::equals);
            }
            said.put(step.remark().post().author(), step.stance());
        }
        return new Course(longer, raised || step.raises(), said, score + gain);
    }
}
