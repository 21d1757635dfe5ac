package dev.precedent.reader.workaround;

import dev.precedent.reader.language.Clause;
import dev.precedent.reader.language.Cue;
import dev.precedent.reader.language.Mood;
import dev.precedent.reader.language.Passage;
import dev.precedent.reader.language.Speaker;
import dev.precedent.reader.mention.Mention;
import dev.precedent.reader.workaround.Candidates.Named;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Follows the candidates of one thread from post to post, and gathers the remarks on each. */
public final class Trails {
    private static final int MOST = 60;

    private static final int MOST_NAMING_CLAUSES = 40;

    private final List<Trail> trails = new ArrayList<>();
    private final Set<Mention> ofFailingRun = new HashSet<>();
    private final Floor floor = new Floor();
    private final Set<String> symptom = new HashSet<>();
    private final String title;

    public Trails(Passage title) {
        title.clauses().forEach(clause -> symptom.addAll(Candidate.contentOf(clause)));
        noteFailingRun(title);
        this.title = title.clauses().isEmpty()
                ? ""
                : title.words(0, title.clauses().getLast().end());
    }

    public List<Trail> all() {
        return trails;
    }

    /** Takes the thread's posts in order. */
    public void read(Passage post, Predicate<Clause> announcesFix) {
        if (post.speaker() == Speaker.BOT) {
            return;
        }
        Predicate<Clause> aboutFix = announcesFix.or(clause -> !post.opens() && clause.has(Cue.COMMITTED));
        var leeway = Leeway.of(post);
        var naming = new LinkedHashMap<Integer, List<Named>>();
        var taken = new HashSet<Integer>();
        boolean fixed = false;
        for (int at = 0; at < post.clauses().size() && naming.size() < MOST_NAMING_CLAUSES; at++) {
            var clause = post.clauses().get(at);
            boolean fixes = aboutFix.test(clause);
            var named = fixes && !advisesUpgrade(post, clause)
                    ? List.<Named>of()
                    : Candidates.in(post, clause, candidate -> find(candidate) != null);
            if (!named.isEmpty()) {
                naming.put(at, named);
            }
            if (fixes || !named.stream().allMatch(one -> one.isFaintIn(clause))) {
                taken.add(at);
            }
            fixed |= fixes;
        }
        var unnamed = new LinkedHashSet<>(floor.inMind());
        naming.values().forEach(named -> named.forEach(one -> unnamed.remove(find(one.candidate()))));
        if (!unnamed.isEmpty() && leeway.mayReply()) {
            new Replies(post, leeway, floor).addTo(unnamed, taken, symptom);
        }
        floor.pass(post, addNamings(new Namings(post, leeway, naming, aboutFix)), fixed);
        if (post.opens()) {
            noteFailingRun(post);
        }
    }

    /** Returns the trails that the next posts may answer. */
    private List<Trail> addNamings(Namings namings) {
        var answerable = new ArrayList<Trail>();
        namings.named()
                .forEach((index, here) -> here.forEach(one -> {
                    var candidate = one.candidate();
                    var trail = find(candidate);
                    var remark = namings.remark(
                            index,
                            one,
                            trail == null ? null : trail.naming(),
                            ofFailingRun.contains(one.mention()) || candidate.isNamedIn(title));
                    if (remark != null && trail != null) {
                        trail.addNaming(candidate, remark);
                        answerable.add(trail);
                    } else if (remark != null && trails.size() < MOST && !isMiscopied(namings.post(), candidate)) {
                        dropMisspelt(namings.post(), candidate);
                        trails.add(new Trail(candidate, remark));
                        if (!one.isFaintIn(remark.anchor())) {
                            answerable.add(trails.getLast());
                        }
                    }
                }));
        return answerable;
    }

    /** The reporter has got the name of somebody's suggestion wrong. */
    private boolean isMiscopied(Passage post, Candidate copy) {
        return post.speaker() == Speaker.REPORTER
                && trails.stream()
                        .anyMatch(trail -> trail.naming().post().speaker() != Speaker.REPORTER
                                && trail.candidate().isMiscopiedAs(copy));
    }

    private void dropMisspelt(Passage post, Candidate meant) {
        if (post.has(Cue.MISTYPED)) {
            trails.removeIf(trail ->
                    trail.namedIn() < post.post().number() && trail.candidate().isSlipFor(meant));
        }
    }

    private void noteFailingRun(Passage report) {
        for (var clause : report.clauses()) {
            for (var mention : clause.mentions(Mention.class)) {
                if (mention instanceof Mention.Setting || (mention instanceof Mention.Version && clause.fails())) {
                    ofFailingRun.add(mention);
                }
            }
        }
    }

    private @Nullable Trail find(Candidate candidate) {
        for (var trail : trails) {
            if (trail.candidate().sameAs(candidate)) {
                return trail;
            }
        }
        return null;
    }

    private static boolean advisesUpgrade(Passage post, Clause fix) {
        return post.clausesOf(fix.sentence()).stream().anyMatch(clause -> clause.mood() == Mood.SUGGESTED);
    }
}
