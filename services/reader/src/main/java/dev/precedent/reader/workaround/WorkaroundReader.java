package dev.precedent.reader.workaround;

import dev.precedent.domain.fact.Configuration;
import dev.precedent.domain.fact.Finding;
import dev.precedent.domain.fact.Observation;
import dev.precedent.domain.fact.Outcome;
import dev.precedent.domain.fact.Component;
import dev.precedent.domain.fact.Trial;
import dev.precedent.domain.fact.Trial.Result;
import dev.precedent.reader.language.Clause;
import dev.precedent.reader.language.Cue;
import dev.precedent.reader.language.Mood;
import dev.precedent.reader.language.Passage;
import dev.precedent.reader.language.Sense.Grounds;
import dev.precedent.reader.mention.Mention;
import dev.precedent.reader.observation.Stack;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Follows the workarounds of one thread from post to post: who proposed each, and what those who tried it said. */
public final class WorkaroundReader {
    private static final int LONGEST_NOTE = 160;

    private final String reporter;
    private final Agenda agenda = new Agenda();
    private final Set<String> baseline = new HashSet<>();
    private final Map<Candidate, String> proposers = new HashMap<>();
    private final Map<Candidate, Set<String>> triers = new HashMap<>();

    public WorkaroundReader(String reporter) {
        this.reporter = reporter;
    }

    /** @param spokenFor holds the clauses that announce a fix, and gains those whose success is a workaround's */
    public List<Finding> read(Passage passage, Set<Clause> spokenFor) {
        var turn = new Turn(passage, spokenFor);
        for (var clause : passage.clauses()) {
            if (spokenFor.contains(clause)) {
                agenda.moveOn();
                turn.addressed = List.of();
            } else {
                turn.read(clause);
            }
        }
        return turn.findings();
    }

    private record Verdict(Result result, Clause clause) {}

    /** One post. */
    private final class Turn {
        private final Passage passage;
        private final Set<Clause> spokenFor;
        private final List<Finding> proposals = new ArrayList<>();
        private final Map<Candidate, Verdict> verdicts = new LinkedHashMap<>();
        private List<Candidate> addressed = agenda.current();
        /** Named in this post, with no word yet of how they did. */
        private List<Candidate> awaiting = List.of();
        private @Nullable Clause awaitingSince;
        private boolean answered;
        private boolean failedBefore;

        Turn(Passage passage, Set<Clause> spokenFor) {
            this.passage = passage;
            this.spokenFor = spokenFor;
        }

        void read(Clause clause) {
            var named = named(clause);
            if (!named.isEmpty()) {
                awaiting = List.of();
                named.forEach(candidate -> readNamed(candidate, clause));
                answered |= clause.sense() != null;
            } else if (clause.mood() == Mood.UNTRIED) {
                answered = true;
                awaiting = List.of();
            } else if (clause.stated() && clause.mentions(Mention.Setting.class).stream().allMatch(setting -> setting.form() == Mention.Form.SNIPPET)) {
                readUnnamed(clause);
            }
            failedBefore |= clause.printed() && clause.fails();
        }

        private List<Candidate> named(Clause clause) {
            var named = new ArrayList<Candidate>();
            var tokens = clause.sentence().tokens();
            for (int at = clause.from(); at < clause.to(); at++) {
                var mention = tokens.get(at).mention();
                int index = at;
                if (mention instanceof Mention.Setting setting && !Candidate.inert(setting) && !clause.sentence().has(Cue.GATHERS)) {
                    boolean removed = clause.sentence().hits().stream().anyMatch(hit -> hit.cue() == Cue.REMOVED && hit.from() <= index && index < hit.to());
                    var candidate = Candidate.of(setting);
                    if (removed) {
                        continue;
                    }
                    if (setting.form() != Mention.Form.SNIPPET || Snippets.offered(clause, at)) {
                        named.add(agenda.known(candidate).orElse(candidate));
                    }
                } else if (mention instanceof Mention.Version version) {
                    var candidate = Candidate.of(version);
                    if (agenda.known(candidate).isPresent() || Moves.leadsTo(clause, at)) {
                        named.add(candidate);
                    }
                }
            }
            return named;
        }

        private void readNamed(Candidate candidate, Clause clause) {
            boolean known = agenda.known(candidate).isPresent();
            boolean own = passage.author().equals(reporter);
            if (!known && (agenda.full() || (baseline.contains(candidate.key()) && !(clause.works() && clause.restsOn(Grounds.REMEDY))))) {
                return;
            }
            if (known && clause.sentence().has(Cue.CHALLENGES) && !own) {
                judge(candidate, Result.CHALLENGED, clause);
            } else if (!clause.stated()) {
                if (!passage.opens() || clause.mood() == Mood.UNTRIED || clause.under(Cue.REMEDY)) {
                    propose(candidate, clause);
                    await(candidate, clause);
                }
            } else if (clause.works() && witnesses(clause)) {
                judge(candidate, Result.WORKS, clause);
            } else if (clause.fails() && (known || refutes(clause))) {
                judge(candidate, Result.FAILS, clause);
            } else if (clause.under(Cue.REMEDY) && (own || !passage.post().author().maintainer()) && !clause.fails()) {
                judge(candidate, Result.WORKS, clause);
                await(candidate, clause);
            } else if (known || (!own && !clause.fails())) {
                propose(candidate, clause);
                await(candidate, clause);
            } else if (clause.fails() || (passage.opens() && !clause.under(Cue.TRIED))) {
                if (passage.opens()) {
                    baseline.add(candidate.key());
                }
            } else {
                await(candidate, clause);
            }
        }

        /** Whether the success was seen, and not merely promised by someone who knows the code. */
        private boolean witnesses(Clause clause) {
            boolean advises = passage.post().author().maintainer() && !passage.author().equals(reporter);
            if (advises) {
                return clause.has(Cue.TRIED) || clause.has(Cue.OWN_STACK) || clause.has(Cue.ANAPHOR) || clause.has(Cue.GOOD);
            }
            return clause.restsOn(Grounds.THANKS) || !passage.opens() || !clause.printed() || failedBefore;
        }

        /** Whether a failure with a setting is a remedy that failed, rather than the way to provoke the fault. */
        private boolean refutes(Clause clause) {
            return clause.restsOn(Grounds.REMEDY)
                    || clause.under(Cue.TRIED)
                    || clause.has(Cue.PERSISTS)
                    || clause.under(Cue.REMEDY)
                    || (clause.printed() && failedBefore)
                    || (!verdicts.isEmpty() && clause.sentence().block().kind() != dev.precedent.reader.text.Block.Kind.PROSE);
        }

        private void await(Candidate candidate, Clause clause) {
            var all = new ArrayList<>(awaiting);
            all.add(candidate);
            awaiting = all;
            awaitingSince = clause;
        }

        private void readUnnamed(Clause clause) {
            if (clause.sense() == null && clause.has(Cue.NOT) && !answered && awaiting.isEmpty() && clause.has(Cue.ANAPHOR) && clause.tokens().size() <= 7 && !passage.opens()) {
                addressed.forEach(candidate -> judge(candidate, Result.FAILS, clause));
                answered = true;
                return;
            }
            if (clause.sense() == null) {
                return;
            }
            var result = clause.works() ? Result.WORKS : Result.FAILS;
            var since = awaitingSince;
            if (!awaiting.isEmpty() && since != null) {
                boolean near = since.sentence().block().equals(clause.sentence().block()) || clause.has(Cue.ANAPHOR) || since.printed() || clause.printed();
                boolean seen = since.stated() ? witnesses(clause) : clause.works() && (clause.has(Cue.TRIED) || clause.has(Cue.OWN_STACK) || clause.has(Cue.ANAPHOR)) && !passage.post().author().maintainer();
                boolean tried = since.under(Cue.TRIED) || clause.works() || refutes(clause) || awaiting.stream().allMatch(proposers::containsKey) && passage.author().equals(reporter);
                if (near && seen && tried && !clause.has(Cue.COST)) {
                    awaiting.forEach(candidate -> judge(candidate, result, clause));
                    awaiting = List.of();
                    answered = true;
                }
                return;
            }
            if (passage.opens()) {
                return;
            }
            var among = quoted(clause);
            var picked = agenda.pickedBy(clause, among);
            boolean retracts = passage.clauses().stream().anyMatch(other -> other.has(Cue.RETRACTS));
            if (picked.isEmpty() && (answered || clause.namesStack() && !clause.has(Cue.ANAPHOR))) {
                return;
            }
            var targets = picked.isEmpty() ? among : picked;
            for (var candidate : targets) {
                if (!verdicts.containsKey(candidate) && answers(candidate, clause, !picked.isEmpty(), retracts)) {
                    judge(candidate, result, clause);
                    answered = true;
                }
            }
        }

        private boolean answers(Candidate candidate, Clause clause, boolean picked, boolean retracts) {
            boolean own = passage.author().equals(reporter);
            boolean points = picked || clause.sentence().has(Cue.ANAPHOR) || passage.clauses().stream().anyMatch(other -> other.has(Cue.TRIED));
            if (passage.post().author().maintainer() && !own) {
                return clause.restsOn(Grounds.VERB) && (clause.has(Cue.TRIED) || clause.has(Cue.THANKS) || (points && clause.has(Cue.OWN_STACK)));
            }
            if (triers.getOrDefault(candidate, Set.of()).contains(passage.author()) && !retracts && !(points && clause.restsOn(Grounds.VERB))) {
                return false;
            }
            if (clause.works()) {
                return true;
            }
            if (clause.has(Cue.ME_TOO)) {
                return points;
            }
            return clause.restsOn(Grounds.REMEDY) || (clause.has(Cue.PERSISTS) && (own || points)) || retracts || (clause.restsOn(Grounds.VERB) && (points || own));
        }

        /** What the quote just above names, or else what the thread was last talking about. */
        private List<Candidate> quoted(Clause clause) {
            return passage.quotes().reversed().stream()
                    .filter(quote -> quote.end() <= clause.start())
                    .limit(3)
                    .map(quote -> agenda.quotedIn(passage.words(quote.start(), quote.end())))
                    .filter(found -> !found.isEmpty())
                    .findFirst()
                    .orElse(addressed);
        }

        private void propose(Candidate candidate, Clause clause) {
            proposers.putIfAbsent(candidate, passage.author());
            if (agenda.raise(candidate, passage.post().number())) {
                proposals.add(new Finding(candidate.workaround(), passage.span(clause.start(), clause.end())));
            }
        }

        private void judge(Candidate candidate, Result result, Clause clause) {
            proposers.putIfAbsent(candidate, passage.author());
            agenda.raise(candidate, passage.post().number());
            triers.computeIfAbsent(candidate, key -> new HashSet<>()).add(passage.author());
            verdicts.put(candidate, new Verdict(result, clause));
        }

        List<Finding> findings() {
            var findings = new ArrayList<>(proposals);
            boolean moved = verdicts.keySet().stream().anyMatch(candidate -> candidate.version() != null);
            verdicts.forEach((candidate, verdict) -> {
                var clause = verdict.clause();
                var span = passage.span(clause.start(), clause.end());
                var version = candidate.version();
                var stack = version == null ? new Stack().add(clause).configuration() : Configuration.EMPTY;
                findings.add(new Finding(new Trial(candidate.workaround(), verdict.result(), stack, note(verdict)), span));
                if (version == null && verdict.result() == Result.WORKS && !moved) {
                    spokenFor.add(clause);
                } else if (version != null && verdict.result() != Result.CHALLENGED && !(clause.sense() != null && clause.mentions(Mention.Version.class).contains(version))) {
                    var outcome = verdict.result() == Result.WORKS ? Outcome.WORKS : Outcome.FAILS;
                    var alone = new Configuration(List.of(new Component(version.component(), version.version())), List.of(), List.of());
                    findings.add(new Finding(new Observation(outcome, alone, null), span));
                }
            });
            return findings;
        }

        private @Nullable String note(Verdict verdict) {
            var sentence = verdict.clause().sentence();
            boolean noted = verdict.result() == Result.CHALLENGED || (verdict.result() == Result.WORKS && sentence.has(Cue.COST));
            return noted && sentence.end() - sentence.start() <= LONGEST_NOTE ? passage.words(sentence.start(), sentence.end()) : null;
        }
    }
}
