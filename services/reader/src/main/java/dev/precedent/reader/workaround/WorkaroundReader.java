package dev.precedent.reader.workaround;

import dev.precedent.domain.fact.Finding;
import dev.precedent.reader.language.Clause;
import dev.precedent.reader.language.Passage;
import dev.precedent.reader.language.Speaker;
import java.util.List;
import java.util.function.Predicate;

/** Follows the workarounds of one thread from post to post: who proposed each, and what those who tried it said. */
public final class WorkaroundReader {
    private final Agenda agenda = new Agenda();

    /**
     * What one post says of workarounds.
     *
     * @param tried whether its author tried one, and so has the fault
     * @param rescued tells the clauses that report a success which is owed to a setting
     */
    public record Result(List<Finding> findings, boolean tried, Predicate<Clause> rescued) {}

    /** Reads one post. After a clause that announces a fix, the thread has moved on from workarounds. */
    public Result read(Passage post, Predicate<Clause> announcesFix) {
        var ledger = new Ledger(post, agenda);
        if (post.speaker() != Speaker.BOT) {
            var turn = new Turn(post, agenda, ledger);
            for (var clause : post.clauses()) {
                if (announcesFix.test(clause)) {
                    agenda.moveOn(post.post().number());
                } else {
                    turn.read(clause);
                }
            }
        }
        return new Result(ledger.findings(), ledger.hasVerdicts(), ledger::rescues);
    }
}
