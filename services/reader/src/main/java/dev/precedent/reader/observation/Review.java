package dev.precedent.reader.observation;

import dev.precedent.domain.fact.Outcome;
import dev.precedent.reader.catalog.Catalog;
import dev.precedent.reader.language.Clause;
import dev.precedent.reader.language.Passage;
import dev.precedent.reader.learning.Features;
import dev.precedent.reader.learning.Model;
import dev.precedent.reader.learning.Scale;
import dev.precedent.reader.mention.Mention;
import dev.precedent.reader.mention.Token;
import dev.precedent.reader.text.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Gives a learnt second opinion on what the rules made of each version and platform of a thread. */
public final class Review {
    /** A wrong fact is worse than a missing one, so the rules' outcome stands only if it is this likely. */
    private static final double CONFIRMED = 0.8;

    /** Another takes its place only if it is this likely. */
    private static final double OVERRULED = 0.9;

    private static final int WORDS_ABOVE = 8;
    private static final int NAME_REACH = 3;

    private final String project;
    private final Catalog catalog;
    private final Scale scale;
    private final Consumer<Ruling> onlooker;
    private final Map<Mention, Outcome> ruledBefore = new HashMap<>();

    /** Where a mention stands: in the clause with this index, at this token of its sentence. */
    record Spot(Passage passage, int index, int at) {
        Clause clause() {
            return passage.clauses().get(index);
        }

        Token token() {
            return clause().sentence().tokens().get(at);
        }
    }

    public Review(String project, Catalog catalog, Scale scale, Consumer<Ruling> onlooker) {
        this.project = project;
        this.catalog = catalog;
        this.scale = scale;
        this.onlooker = onlooker;
    }

    @Nullable
    Outcome of(Mention mention, Spot spot, @Nullable Outcome ruled, Rivals rivals) {
        var ruling = String.valueOf(ruled);
        var features = new Features(spot.passage(), ruling);
        var kind = describeMention(features, mention, spot);
        var standing = rivals.standingOf(mention);
        features.addVoiced("kind", kind);
        features.addVoiced("stands", standing);
        features.add(standing, Features.outcome(spot.clause()), kind);
        features.addVoiced("discussed", Features.scale(spot.passage().discussed() / 48));
        features.addVoiced("came", rivals.turnOf(mention));
        features.add("resembles", rivals.likenessOf(mention), kind);
        var before = ruledBefore.get(mention);
        features.add("ruled before", String.valueOf(before), ruling);
        describeWords(features, spot, kind, standing);
        describeSurroundings(features, spot, ruling);
        if (ruled != null) {
            ruledBefore.put(mention, ruled);
        }
        onlooker.accept(new Ruling(mention, ruled, features.list()));
        var decided = decide(ruled, scale.odds(features.list(), Model.STACKS.width()));

        // Labels call neither a platform working, nor a version that has also failed. The weights know little of those.
        boolean unlabelled = mention instanceof Mention.Place
                || (before == Outcome.FAILS && spot.clause().isFirm());
        return decided == null && ruled == Outcome.WORKS && unlabelled ? ruled : decided;
    }

    private static @Nullable Outcome decide(@Nullable Outcome ruled, double[] odds) {
        for (var outcome : List.of(Outcome.FAILS, Outcome.WORKS)) {
            if (odds[Ruling.choice(outcome)] >= (outcome == ruled ? CONFIRMED : OVERRULED)) {
                return outcome;
            }
        }
        return null;
    }

    /** Returns what kind of thing it is, and how it is written. */
    private String describeMention(Features features, Mention mention, Spot spot) {
        if (mention instanceof Mention.Version version) {
            var component = version.component();
            var owner = component.equals(project)
                    ? "own"
                    : catalog.knownComponent(Catalog.key(component)) != null ? "known" : "unknown";
            var written =
                    spot.passage().words(spot.token().start(), spot.token().end());
            boolean bare = written.length() <= version.version().length() + 1;
            var shape = Character.isDigit(version.version().charAt(0))
                    ? version.version().chars().filter(c -> c == '.').count() + " dots"
                    : "branch";
            var kind = owner + (bare ? " bare" : " named");
            features.add("shape", shape, kind);
            features.addVoiced("shape", shape);
            features.addIf(bare && isBesideStrangeName(spot), "beside a strange name");
            // On phones, a bare number is as often the system's release.
            if (bare) {
                spot.passage().clausesOf(spot.clause().sentence()).stream()
                        .flatMap(clause -> clause.mentions(Mention.Place.class).stream())
                        .limit(1)
                        .forEach(
                                place -> features.add("beside", place.platform().name(), shape));
            }
            return kind;
        }
        var platform = ((Mention.Place) mention).platform();
        var written = spot.passage().words(spot.token().start(), spot.token().end());
        features.add("platform", platform.name(), Character.isLowerCase(written.charAt(0)) ? "in lower case" : "");
        features.addIf(written.chars().anyMatch(Character::isDigit), "platform with a number");
        return platform.name().equals(project)
                ? "own platform"
                : platform.kind().id();
    }

    /** A capitalised word that the catalog lacks may be the true owner of a bare version. */
    private static boolean isBesideStrangeName(Spot spot) {
        var tokens = spot.clause().sentence().tokens();
        return tokens
                .subList(
                        Math.min(spot.at(), Math.max(1, spot.at() - NAME_REACH)),
                        Math.min(tokens.size(), spot.at() + NAME_REACH + 1))
                .stream()
                .filter(token -> token.kind() == Token.Kind.WORD && !Words.everyday(token.word()))
                .anyMatch(token ->
                        !spot.passage().words(token.start(), token.end()).equals(token.word()));
    }

    private static void describeWords(Features features, Spot spot, String kind, String standing) {
        var clause = spot.clause();
        var placeholder = spot.token().word();
        for (int step : new int[] {-2, -1, 1, 2}) {
            var word = Features.wordAt(clause, spot.at() + step);
            features.add("word " + step, word, placeholder);
            if (Math.abs(step) == 1) {
                features.add("word " + step, word, kind);
            }
        }
        features.addWording(List.of(clause));
        features.addCues("cue", clause, true);
        features.addVoiced(clause.mood().name(), Features.outcome(clause));
        features.add(
                standing, clause.mood().name(), clause.sentence().block().kind().name());
        features.addVoiced(
                "block",
                spot.passage().isTitle()
                        ? "TITLE"
                        : clause.sentence().block().kind().name());
        features.addVoiced("length of clause", Features.scale(clause.tokens().size() / 4));
    }

    private static void describeSurroundings(Features features, Spot spot, String ruling) {
        var clause = spot.clause();
        var clauses = spot.passage().clauses();
        for (int step : new int[] {-1, 1}) {
            int index = spot.index() + step;
            if (index >= 0 && index < clauses.size() && clauses.get(index).isBeside(clause)) {
                var other = clauses.get(index);
                var place = (other.sharesSentenceWith(clause) ? "clause " : "sentence ") + step;
                features.add(place, Features.outcome(other) + (other.namesStack() ? " of a stack" : ""), ruling);
                features.addCues(place, other, false);
            }
        }
        var above = clause.lead() != null ? clause.lead() : spot.passage().headingAbove(clause);
        if (above != null) {
            features.add("lead", Features.outcome(above), ruling);
            above.tokens().stream().limit(WORDS_ABOVE).forEach(token -> features.add("above", Features.stem(token)));
        }
    }
}
