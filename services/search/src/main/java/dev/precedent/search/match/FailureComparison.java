package dev.precedent.search.match;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Compares a report's failures, components and workarounds with each candidate's. */
final class FailureComparison {
    /** The two failures that are most alike, and how alike their messages and their stacks are. */
    record Pair(Failure ours, Failure theirs, float message, float frames) {
        boolean same() {
            return ours.sameAs(theirs);
        }

        /** The term that the two share, if they are the same. */
        int identity() {
            return ours.fingerprint == theirs.fingerprint ? ours.fingerprint : ours.wording;
        }

        float likeness() {
            float identity = same() ? (ours.distinctive ? 2f : 0.2f) : 0;
            return identity + message + frames - (ours.contradicts(theirs) ? 0.1f : 0);
        }
    }

    /** Numbers are worth comparing only between failures that are at least this much alike. */
    private static final float COMPARABLE = 0.4f;

    private final Profile report;
    private final Weighted text;
    private final Rarity rarity;
    private final List<Weighted> messages;

    FailureComparison(Profile report, Weighted text, Rarity rarity) {
        this.text = text;
        this.report = report;
        this.rarity = rarity;
        messages = weigh(report.failures());
    }

    void compare(Candidate candidate, Weighted theirText) {
        compareMentions(candidate);
        candidate.set(Feature.HAS_FAILURE, !messages.isEmpty());
        List<Weighted> theirMessages = weigh(candidate.profile.failures());
        explain(candidate, messages, theirText, Feature.MESSAGE_FOUND, Feature.UNEXPLAINED);
        explain(candidate, theirMessages, text, Feature.THEIR_MESSAGE_FOUND, Feature.THEIR_UNEXPLAINED);
        float unexplained = Math.min(candidate.get(Feature.UNEXPLAINED), candidate.get(Feature.THEIR_UNEXPLAINED));
        candidate.set(Feature.BOTH_UNEXPLAINED, unexplained);
        long theirErrnos = candidate.profile.errnos();
        long common = report.errnos() & theirErrnos;
        candidate.set(
                Feature.ERRNO_AGREES,
                Errnos.terms(common).mapToDouble(rarity::of).max().orElse(0));
        candidate.set(Feature.ERRNO_DIFFERS, common == 0 && report.errnos() != 0 && theirErrnos != 0);
        Pair pair = nearest(candidate.profile.failures(), theirMessages);
        candidate.failures = pair;
        if (pair == null) {
            return;
        }
        Failure ours = pair.ours();
        Failure theirs = pair.theirs();
        boolean framed = ours.frames.length > 0 && theirs.frames.length > 0;
        boolean comparable = Math.max(pair.message(), pair.frames()) >= COMPARABLE;
        candidate.set(Feature.BOTH_HAVE_FAILURES, true);
        candidate.set(Feature.SAME_FINGERPRINT, pair.same() ? rarity.of(pair.identity()) : 0);
        candidate.set(Feature.SAME_DISTINCTIVE, pair.same() && ours.distinctive);
        candidate.set(Feature.HOLDERS, pair.same() ? Math.log(rarity.holders(pair.identity())) : 0);
        candidate.set(Feature.FAILURES_SHARED, shared(candidate.profile.failures()));
        candidate.set(Feature.MESSAGE, pair.message());
        candidate.set(Feature.BOTH_HAVE_FRAMES, framed);
        candidate.set(Feature.FRAMES, pair.frames());
        candidate.set(Feature.TOP_FRAME, framed && ours.frames[0] == theirs.frames[0] ? rarity.of(ours.frames[0]) : 0);
        candidate.set(Feature.CODES_DIFFER, comparable && ours.contradicts(theirs));
        candidate.set(Feature.CODES_AGREE, comparable && ours.sharesCode(theirs) && !ours.contradicts(theirs));
    }

    private List<Weighted> weigh(List<Failure> failures) {
        return failures.stream()
                .map(failure -> Weighted.of(failure.message, rarity))
                .toList();
    }

    /** Looks for one side's messages in the other side's words, whether or not they were read as failures there. */
    private static void explain(
            Candidate candidate, List<Weighted> messages, Weighted text, Feature mostFound, Feature mostMissing) {
        for (Weighted message : messages) {
            float found = message.coveredBy(text);
            candidate.set(mostFound, Math.max(candidate.get(mostFound), found * tellingness(message)));
            candidate.set(mostMissing, Math.max(candidate.get(mostMissing), (1 - found) * tellingness(message)));
        }
    }

    private double shared(List<Failure> theirs) {
        long shared = theirs.stream()
                .filter(failure -> report.failures().stream().anyMatch(failure::sameAs))
                .count();
        return 2.0 * shared / (theirs.size() + report.failures().size());
    }

    private @Nullable Pair nearest(List<Failure> candidates, List<Weighted> theirMessages) {
        Pair nearest = null;
        for (int j = 0; j < candidates.size() && !messages.isEmpty(); j++) {
            Failure theirs = candidates.get(j);
            Weighted theirMessage = theirMessages.get(j);
            float[] theirWeights = frameWeights(theirs.frames);
            for (int i = 0; i < messages.size(); i++) {
                Failure ours = report.failures().get(i);
                float message = messages.get(i).cosine(theirMessage) * tellingness(messages.get(i));
                var pair = new Pair(ours, theirs, message, alignment(ours.frames, theirs.frames, theirWeights));
                nearest = nearest == null || pair.likeness() > nearest.likeness() ? pair : nearest;
            }
        }
        return nearest;
    }

    /** Less than 1 for a message of few and common words, such as "Segmentation fault". */
    private static float tellingness(Weighted message) {
        return Math.min(1, message.length() / 1.3f);
    }

    /** The share of both stacks' weight that lies in their heaviest common subsequence. */
    private float alignment(int[] ours, int[] theirs, float[] theirWeights) {
        if (ours.length == 0 || theirs.length == 0) {
            return 0;
        }
        float[] ourWeights = frameWeights(ours);
        float[] best = new float[theirs.length + 1];
        float total = 0;
        for (int i = 0; i < ours.length; i++) {
            float diagonal = 0;
            for (int j = 0; j < theirs.length; j++) {
                float above = best[j + 1];
                float joined = ours[i] == theirs[j] ? diagonal + ourWeights[i] + theirWeights[j] : 0;
                best[j + 1] = Math.max(joined, Math.max(above, best[j]));
                diagonal = above;
            }
            total += ourWeights[i];
        }
        for (float weight : theirWeights) {
            total += weight;
        }
        return best[theirs.length] / total;
    }

    /** Inner frames weigh more. Frames that many stacks hold, such as those of aborting and polling, weigh little. */
    private float[] frameWeights(int[] frames) {
        float[] weights = new float[frames.length];
        for (int depth = 0; depth < frames.length; depth++) {
            weights[depth] = rarity.of(frames[depth]) / (2 + depth);
        }
        return weights;
    }

    private void compareMentions(Candidate candidate) {
        for (Profile.Mention ours : report.mentions()) {
            Feature feature = ours.workaround() ? Feature.WORKAROUND : Feature.COMPONENTS;
            for (Profile.Mention theirs : candidate.profile.mentions()) {
                if (ours.term() == theirs.term()) {
                    candidate.set(feature, Math.max(candidate.get(feature), rarity.of(ours.term())));
                }
            }
        }
    }
}
