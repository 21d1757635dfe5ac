package dev.precedent.reader.observation;

import dev.precedent.domain.fact.Outcome;
import dev.precedent.reader.language.Clause;
import dev.precedent.reader.language.Cue;
import dev.precedent.reader.language.Mood;
import dev.precedent.reader.language.Passage;
import dev.precedent.reader.language.Speaker;
import dev.precedent.reader.mention.Mention;
import org.jspecify.annotations.Nullable;

/** Joins "Does it happen on main?" to the reporter's "Yes, the same hang". */
final class Probes {
    private @Nullable Clause asked;

    void read(Passage post, Sightings sightings) {
        var question = asked;
        if (post.speaker() != Speaker.REPORTER) {
            var questions = post.clauses().stream()
                    .filter(clause -> clause.mood() == Mood.ASKED && clause.isFirm())
                    .filter(clause -> clause.mentions(Mention.Version.class).size() == 1)
                    .toList();
            asked = questions.size() == 1 ? questions.getFirst() : null;
            return;
        }
        asked = null;
        if (question == null || post.clauses().stream().anyMatch(Clause::namesStack)) {
            return;
        }
        post.clauses().stream()
                .filter(clause -> clause.stated() && (clause.has(Cue.YES) || clause.isFirm()))
                .filter(clause -> clause.has(Cue.YES) || !post.has(Cue.UNTRIED))
                .findFirst()
                .ifPresent(answer -> {
                    boolean works = answer.sense() == null ? question.works() : answer.works();
                    sightings.add(new Stack().add(question), post.span(answer), works ? Outcome.WORKS : Outcome.FAILS);
                });
    }
}
