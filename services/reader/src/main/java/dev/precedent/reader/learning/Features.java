package dev.precedent.reader.learning;

import dev.precedent.reader.language.Clause;
import dev.precedent.reader.language.Cue;
import dev.precedent.reader.language.Passage;
import dev.precedent.reader.mention.Token;
import dev.precedent.reader.text.Words;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;

/** Describes some words of a post to a {@link Scale}. */
public final class Features {
    private static final int STEM = 5;
    private static final int MOST_WORDS = 28;
    private static final int NEGATION_REACH = 4;
    private static final int USUAL_COUNT = 128;
    private static final List<String> SCALE = List.of("0", "1", "2-3", "4-7", "8+");

    private final List<Feature> found = new ArrayList<>(USUAL_COUNT);
    private final String voice;

    /** @param manner how the words come to what is being judged */
    public Features(Passage post, String manner) {
        voice = (post.opens() ? "REPORT" : post.speaker().name()) + " " + manner;
        add("voice", voice);
        add("manner", manner);
        add("length of post", scale(post.length() / 16), manner);
    }

    /** Who speaks, and in what manner. */
    public String voice() {
        return voice;
    }

    public List<Feature> list() {
        return found;
    }

    public void add(String name, String value) {
        add(name, value, "");
    }

    public void add(String name, String value, String context) {
        found.add(new Feature(name, value, context));
    }

    /** Adds it twice, so that it can weigh differently in each voice. */
    public void addVoiced(String name, String value) {
        add(name, value);
        add(name, value, voice);
    }

    public void addIf(boolean holds, String name) {
        if (holds) {
            addVoiced(name, "");
        }
    }

    /** The words that may say how things went. */
    public void addWording(List<Clause> clauses) {
        int words = 0;
        for (var clause : clauses) {
            var before = "^";
            int negated = 0;
            for (var token : clause.tokens()) {
                if (token.kind() == Token.Kind.SIGN && !token.isSign("?!")) {
                    before = "^";
                    negated = 0;
                } else if (words++ < MOST_WORDS) {
                    var word = stem(token);
                    add("word", word, negated > 0 ? "negated" : "");
                    add("pair", before, word);
                    addTone(token, negated > 0);
                    negated = token.isAny("not", "no", "never", "without", "zero", "0") ? NEGATION_REACH : negated - 1;
                    before = word;
                }
            }
            add("pair", before, "$");
        }
    }

    private void addTone(Token token, boolean negated) {
        boolean pleasant = Words.PLEASANT.has(token.word());
        if (pleasant || Words.UNPLEASANT.has(token.word())) {
            add("tone", pleasant ? "pleasant" : "unpleasant", negated ? "negated" : "");
        }
    }

    public void addCues(String place, Clause clause, boolean voiced) {
        var seen = EnumSet.noneOf(Cue.class);
        for (var hit : clause.sentence().hits()) {
            if (hit.from() >= clause.from() && hit.from() < clause.to() && seen.add(hit.cue())) {
                add(place, hit.cue().name());
                if (voiced) {
                    add(place, hit.cue().name(), voice);
                }
            }
        }
    }

    /** How the clauses say that things went: first, last and most firmly. */
    public void addOutcomes(String place, List<Clause> clauses) {
        var telling = new ArrayList<>(clauses);
        telling.removeIf(clause -> !clause.stated() || clause.sense() == null);
        if (telling.isEmpty()) {
            addVoiced(place, "silent");
            return;
        }
        var firmest = firmest(telling);
        add(place, outcome(telling.getFirst()), "first");
        add(place, outcome(telling.getLast()), "last");
        addVoiced(place, outcome(firmest));
        telling.removeIf(clause -> clause.works() == firmest.works());
        add("leans", leaning(firmest));
        add("leans", leaning(firmest), telling.isEmpty() ? "throughout" : "in part");
    }

    /** Of equally firm ones the last, as in "it starts, then crashes". A cost takes nothing from a success. */
    public static Clause firmest(List<Clause> clauses) {
        var firmest = clauses.getFirst();
        for (var clause : clauses) {
            var best = firmest.stated() ? firmest.sense() : null;
            boolean cost = firmest.works() && clause.hasAny(Cue.COST, Cue.REMOVED, Cue.OTHER_FAULT);
            if (clause.stated()
                    && clause.sense() != null
                    && !cost
                    && (best == null || clause.restsOn(best.grounds()))) {
                firmest = clause;
            }
        }
        return firmest;
    }

    public static String leaning(Clause clause) {
        return clause.works() ? "works" : clause.fails() ? "fails" : "silent";
    }

    public static String outcome(Clause clause) {
        var sense = clause.sense();
        return sense == null
                ? "silent"
                : leaning(clause) + " by " + sense.grounds().name();
    }

    /** The stem at an index of the clause's sentence, or a mark for beyond either end. */
    public static String wordAt(Clause clause, int at) {
        var tokens = clause.sentence().tokens();
        return at < 0 ? "^" : at < tokens.size() ? stem(tokens.get(at)) : "$";
    }

    public static String stem(Token token) {
        return token.kind() == Token.Kind.NUMBER ? "0" : stem(token.word());
    }

    public static String stem(String word) {
        return word.length() > STEM ? word.substring(0, STEM) : word;
    }

    public static String scale(int count) {
        return SCALE.get(Math.min(SCALE.size() - 1, Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(0, count))));
    }
}
