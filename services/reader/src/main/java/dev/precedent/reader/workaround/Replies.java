package dev.precedent.reader.workaround;

import dev.precedent.reader.language.Clause;
import dev.precedent.reader.language.Cue;
import dev.precedent.reader.language.Passage;
import dev.precedent.reader.learning.Features;
import dev.precedent.reader.text.Block;
import dev.precedent.reader.workaround.Pointing.Pick;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Makes remarks of a comment's words on earlier suggestions that it does not name: "that did it", "no change". */
final class Replies {
    private static final int MOST_CLAUSES = 40;
    private static final int LONGEST_REMARK = 5;

    private final Passage post;
    private final Leeway leeway;
    private final Floor floor;
    private final Pointing pointing;

    /** People answer first, so what comes before any pointer may be about every suggestion. */
    private final List<Clause> opening = new ArrayList<>();

    private final Map<Trail, Pointed> pointed = new LinkedHashMap<>();

    private record Pointed(String how, List<Clause> clauses) {}

    Replies(Passage post, Leeway leeway, Floor floor) {
        this.post = post;
        this.leeway = leeway;
        this.floor = floor;
        this.pointing = new Pointing(post, floor.offeredTo(post), floor.inMind());
    }

    /** @param taken the indexes of the clauses that name a candidate or announce a fix */
    void addTo(Set<Trail> unnamed, Set<Integer> taken, Set<String> symptom) {
        divide(taken);
        for (var trail : unnamed) {
            var about = pointed.get(trail);
            var clauses = about != null ? about.clauses() : opening;
            var open =
                    floor.isFresh(trail, about != null) ? leeway.ofReply(trail.naming(), clauses) : List.<Stance>of();
            if (!open.isEmpty()) {
                var features = new Features(post, "replies");
                features.addVoiced("points", about != null ? about.how() : pointed.isEmpty() ? "nowhere" : "elsewhere");
                features.addIf(!taken.isEmpty(), "names another");
                floor.describe(features, trail, post, pointing.offered(), about != null);
                describe(features, clauses, symptom);
                trail.add(new Remark(
                        post,
                        clauses.getFirst(),
                        Features.firmest(clauses),
                        open,
                        !leeway.isShort(),
                        features.voice(),
                        features.list()));
            }
        }
    }

    private void divide(Set<Integer> taken) {
        var open = List.of(opening);
        var clauses = post.clauses();
        boolean hasNamed = false;
        for (int at = 0; at < Math.min(clauses.size(), MOST_CLAUSES); at++) {
            var clause = clauses.get(at);
            if (taken.contains(at)) {
                open = List.of();
                hasNamed = true;
                continue;
            }
            var pick = clause.printed() ? null : pointing.at(clause, hasNamed);
            if (pick != null) {
                open = turnTo(pick, clause);
            }
            for (var remark : open) {
                if (remark.size() < LONGEST_REMARK && !clause.isIn(Block.Kind.HEADING)) {
                    remark.add(clause);
                }
            }
        }
    }

    /** In "no luck, with the second one", the verdict comes before the pointer. */
    private List<List<Clause>> turnTo(Pick pick, Clause clause) {
        var carried = new ArrayList<Clause>();
        if (pointed.isEmpty() && clause.sense() == null && clause.stated()) {
            opening.stream().filter(clause::sharesSentenceWith).forEach(carried::add);
            opening.removeAll(carried);
        }
        return pick.trails().stream()
                .map(trail -> pointed.computeIfAbsent(trail, key -> new Pointed(pick.how(), new ArrayList<>(carried)))
                        .clauses())
                .toList();
    }

    private void describe(Features features, List<Clause> clauses, Set<String> symptom) {
        features.addWording(clauses);
        features.addOutcomes("reply", clauses);
        features.add("reply begins", clauses.getFirst().mood().name());
        features.addVoiced(
                "sentence of verdict",
                Features.scale(post.placeOf(Features.firmest(clauses).sentence())));
        int length = 0;
        for (var clause : clauses) {
            length += clause.tokens().size();
            features.addCues("cue in reply", clause, true);
            features.add("reply is partly", clause.mood().name());
            features.addIf(clause.namesStack(), "reply names a stack");
            features.addIf(clause.printed(), "reply pastes");
            if (clause.tokens().stream().anyMatch(token -> symptom.contains(Features.stem(token)))) {
                features.add("title", clause.has(Cue.NOT) ? "denied" : "echoed");
            }
        }
        features.add("length of reply", Features.scale(length / 4));
        features.addIf(post.has(Cue.RETRACTS), "post retracts");
        features.addIf(post.has(Cue.UNAIDED), "post says unaided");
        features.addIf(post.has(Cue.CANNOT_REPRODUCE), "post cannot reproduce");
    }
}
