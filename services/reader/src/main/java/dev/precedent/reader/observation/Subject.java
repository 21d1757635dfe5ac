package dev.precedent.reader.observation;

import dev.precedent.reader.language.Clause;
import dev.precedent.reader.language.Passage;
import dev.precedent.reader.learning.Feature;
import dev.precedent.reader.learning.Features;
import dev.precedent.reader.learning.Model;
import dev.precedent.reader.learning.Scale;
import dev.precedent.reader.mention.Token;
import java.util.LinkedHashSet;
import java.util.List;

/**
 * Weighs whether a thread is about a fault. Requests and chores speak of errors too, so the wording of the title and the
 * report may overrule {@link Reports}.
 *
 * @param traced whether its opening post holds a signature
 * @param remedied whether it names a stack, and somebody seems to offer a workaround
 */
public record Subject(Passage title, List<Passage> posts, boolean traced, boolean remedied) {
    private static final double CONFIDENCE = 0.7;
    private static final int WORDS_WEIGHED = 80;

    public boolean isFault(Scale scale) {
        return scale.odds(traits(), Model.REPORTS.width())[0] >= CONFIDENCE || Reports.inComments(title, posts);
    }

    public List<Feature> traits() {
        var opening = posts.getFirst();
        var features = new Features(opening, "opens");
        features.add("by rules", String.valueOf(Reports.ofFailure(title, posts, traced, remedied)));
        features.add("traced", String.valueOf(traced));
        features.add("remedied", String.valueOf(remedied));
        features.addWording(title.clauses());
        describe(features, "title", title);
        describe(features, "report", opening);
        opening.prose().stream()
                .flatMap(sentence -> sentence.tokens().stream())
                .filter(token -> token.kind() != Token.Kind.SIGN)
                .limit(WORDS_WEIGHED)
                .forEach(token -> features.add("says", Features.stem(token)));
        posts.stream()
                .skip(1)
                .limit(Reports.FIRST_COMMENTS)
                .forEach(post -> features.add("treated as one", String.valueOf(Reports.treatsAsFailure(post))));
        return List.copyOf(new LinkedHashSet<>(features.list()));
    }

    private static void describe(Features features, String place, Passage passage) {
        passage.cues().forEach(cue -> features.add(place, cue.name()));
        passage.clauses().stream()
                .filter(Clause::stated)
                .map(clause -> clause.printed() && clause.fails() ? "prints an error" : Features.outcome(clause))
                .distinct()
                .forEach(outcome -> features.add(place, outcome));
    }
}
