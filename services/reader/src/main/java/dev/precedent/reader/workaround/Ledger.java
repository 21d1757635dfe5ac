package dev.precedent.reader.workaround;

import dev.precedent.domain.fact.Component;
import dev.precedent.domain.fact.Configuration;
import dev.precedent.domain.fact.Finding;
import dev.precedent.domain.fact.Observation;
import dev.precedent.domain.fact.Outcome;
import dev.precedent.domain.fact.Trial;
import dev.precedent.domain.fact.Trial.Result;
import dev.precedent.reader.language.Clause;
import dev.precedent.reader.language.Cue;
import dev.precedent.reader.language.Mood;
import dev.precedent.reader.language.Passage;
import dev.precedent.reader.mention.Mention;
import dev.precedent.reader.observation.Stack;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What one post proposes, and its last word on each thing that it tried. */
final class Ledger {
    private static final int LONGEST_NOTE = 160;

    private final Passage post;
    private final Agenda agenda;
    private final List<Finding> proposals = new ArrayList<>();
    private final Map<Candidate, Verdict> verdicts = new LinkedHashMap<>();
    private int offers;

    private record Verdict(Result result, Clause clause) {}

    Ledger(Passage post, Agenda agenda) {
        this.post = post;
        this.agenda = agenda;
    }

    void propose(Candidate candidate, Clause clause) {
        if (!agenda.has(candidate)) {
            proposals.add(new Finding(candidate.workaround(), post.span(clause)));
        }
        agenda.noteQuestion(clause.mood() == Mood.ASKED ? clause : null);
        boolean choice = clause.tokens().stream().anyMatch(token -> token.isAny("or", ")"));
        int together = clause.printed() ? clause.sentence().block().group() : clause.start();
        agenda.raise(candidate, post.post().number(), choice ? --offers : together);
    }

    void judge(Candidate candidate, Result result, Clause clause) {
        agenda.raise(candidate, post.post().number(), clause.start());
        agenda.noteQuestion(null);
        agenda.noteTrial(candidate, post.author());
        verdicts.put(candidate, new Verdict(result, clause));
    }

    /** The clause that gave this post's verdict on a candidate. */
    @Nullable
    Clause groundsFor(Candidate candidate) {
        var verdict = verdicts.get(candidate);
        return verdict == null ? null : verdict.clause();
    }

    boolean hasVerdicts() {
        return !verdicts.isEmpty();
    }

    /** Whether the clause's success is owed to a setting, so that its stack is still affected. */
    boolean rescues(Clause clause) {
        return hasVerdicts()
                && verdicts.keySet().stream().noneMatch(Candidate::isMove)
                && verdicts.values().stream()
                        .anyMatch(verdict -> verdict.result() == Result.WORKS
                                && verdict.clause().start() == clause.start());
    }

    List<Finding> findings() {
        var findings = new ArrayList<>(proposals);
        verdicts.forEach((candidate, verdict) -> {
            var clause = verdict.clause();
            var stack = candidate.isMove()
                    ? Configuration.EMPTY
                    : new Stack().add(clause).configuration();
            findings.add(new Finding(
                    new Trial(candidate.workaround(), verdict.result(), stack, note(verdict)), post.span(clause)));
            var version = candidate.version();
            boolean observed = clause.stated()
                    && clause.sense() != null
                    && clause.mentions(Mention.Version.class).contains(version);
            if (version != null && verdict.result() != Result.CHALLENGED && !observed) {
                var alone = new Configuration(
                        List.of(new Component(version.component(), version.version())), List.of(), List.of());
                var outcome = verdict.result() == Result.WORKS ? Outcome.WORKS : Outcome.FAILS;
                findings.add(new Finding(new Observation(outcome, alone, null), post.span(clause)));
            }
        });
        return findings;
    }

    private @Nullable String note(Verdict verdict) {
        var sentence = verdict.clause().sentence();
        boolean noted =
                verdict.result() == Result.CHALLENGED || (verdict.result() == Result.WORKS && sentence.has(Cue.COST));
        return noted && sentence.end() - sentence.start() <= LONGEST_NOTE
                ? post.words(sentence.start(), sentence.end())
                : null;
    }
}
