package dev.precedent.reader.workaround;

import dev.precedent.domain.fact.Trial.Result;
import dev.precedent.reader.catalog.DataFile;
import dev.precedent.reader.language.Classifier;
import dev.precedent.reader.language.Clause;
import dev.precedent.reader.language.Cue;
import dev.precedent.reader.language.Mood;
import dev.precedent.reader.language.Passage;
import dev.precedent.reader.language.Speaker;
import dev.precedent.reader.mention.Mention;
import org.jspecify.annotations.Nullable;

/** Says how a trial went by one clause of a reply: by its cues, by a plain yes or no, or else by the classifier. */
public final class Answers {
    public static final DataFile EXAMPLES = DataFile.bundled(Answers.class, "replies.txt");
    private static final Classifier CLASSIFIER = new Classifier(EXAMPLES);
    private static final double CONFIDENCE = 0.75;
    /** A clause that names its subject is surely a report, so less is needed to tell which kind. */
    private static final double CONFIDENCE_WHEN_POINTING = 0.55;

    /** Most settings in an opening post only describe the failing run. */
    private static final double CONFIDENCE_IN_A_REPORT = 0.88;

    private static final int LONGEST_YES_OR_NO = 8;

    private Answers() {}

    /** @param plain whether a cue or a yes or no says so outright */
    record Answer(Result result, boolean plain) {}

    static @Nullable Answer in(Passage post, Clause clause, boolean points, boolean yesMeansFailure) {
        boolean yes = clause.has(Cue.YES);
        if ((yes || clause.has(Cue.NO)) && (!clause.isFirm() || clause.tokens().size() <= 2) && isAlone(post, clause)) {
            return new Answer(yes == yesMeansFailure ? Result.FAILS : Result.WORKS, true);
        }
        if (clause.sense() != null) {
            return new Answer(clause.works() ? Result.WORKS : Result.FAILS, clause.isFirm());
        }
        if (clause.printed() || isSaidBetter(post, clause, points)) {
            return null;
        }
        if (clause.has(Cue.WITH_IT) && post.clauses().stream().anyMatch(other -> other.printed() && other.fails())) {
            return new Answer(Result.FAILS, true);
        }
        var guess = guess(clause, points ? CONFIDENCE_WHEN_POINTING : CONFIDENCE);
        return guess == null ? null : new Answer(guess, true);
    }

    /** What a clause with no cue says of a workaround that it names or directly follows. */
    static @Nullable Result aboutNamed(Passage post, Clause clause) {
        boolean judgeable =
                clause.sense() == null && clause.stated() && !clause.printed() && post.speaker() != Speaker.ADVISER;
        boolean alone = post.clausesOf(clause.sentence()).stream()
                .noneMatch(other -> other.from() > clause.from()
                        && other.isFirm()
                        && other.mentions(Mention.Setting.class).isEmpty());
        boolean describes = post.opens() && clause.namesStack();
        return judgeable && alone && !describes
                ? guess(clause, post.opens() ? CONFIDENCE_IN_A_REPORT : CONFIDENCE)
                : null;
    }

    private static @Nullable Result guess(Clause clause, double confidence) {
        return CLASSIFIER
                .label(clause.tokens(), confidence)
                .filter(label -> !label.equals("neither"))
                .map(label -> label.equals("works") ? Result.WORKS : Result.FAILS)
                .orElse(null);
    }

    /** A "yes" among other statements may answer any question. */
    private static boolean isAlone(Passage post, Clause clause) {
        return post.clauses().getFirst().start() == clause.start()
                && post.clauses().stream()
                        .skip(1)
                        .noneMatch(other -> (other.isFirm()
                                        && other.mentions(Mention.Setting.class).isEmpty())
                                || other.has(Cue.CONFESSES)
                                || other.mood() == Mood.UNTRIED)
                && clause.sentence().tokens().size() <= LONGEST_YES_OR_NO;
    }

    /** A guess gives way to a cue anywhere in the post, or, where the clause names its subject, in the same sentence. */
    private static boolean isSaidBetter(Passage post, Clause clause, boolean points) {
        return post.clauses().stream()
                .filter(other -> !other.printed() && (!points || other.sharesSentenceWith(clause)))
                .anyMatch(other -> (other.stated() && other.isFirm() && !other.has(Cue.COST))
                        || other.mood() == Mood.UNTRIED
                        || other.has(Cue.DEFERS));
    }
}
