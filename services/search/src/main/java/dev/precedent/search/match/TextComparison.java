package dev.precedent.search.match;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Compares a report's words with each candidate's. */
final class TextComparison {
    private static final float TITLE_FACTOR = 2;

    /** A comment stands in for the opening post only where it is clearly nearer. */
    private static final float COMMENT_DISCOUNT = 0.7f;

    static final float RARE = 0.6f;
    private static final Pattern NUMBER = Pattern.compile("\\d+(?:\\.\\d+){0,5}");

    private final Profile report;
    private final Rarity rarity;
    private final Weighted title;
    private final Weighted body;
    private final Weighted text;
    private final Weighted opening;
    private final int[] letters;
    private final Set<String> numbers;

    TextComparison(Profile report, Rarity rarity) {
        this.report = report;
        this.rarity = rarity;
        title = Weighted.of(report.title(), rarity);
        body = Weighted.of(report.body(), rarity);
        text = title.plus(TITLE_FACTOR, body);
        opening = title.plus(1, body.opening(report.body()));
        letters = trigrams(report.heading());
        numbers = numbers(report.heading());
    }

    Weighted text() {
        return text;
    }

    /** Sets the candidate's text features, and returns its text as it was compared. */
    Weighted compare(Candidate candidate) {
        Weighted theirTitle = Weighted.of(candidate.profile.title(), rarity);
        Weighted theirBody = nearestPost(candidate);
        Weighted theirText = theirTitle.plus(TITLE_FACTOR, theirBody);
        candidate.set(Feature.TEXT, text.cosine(theirText));
        candidate.set(Feature.BODY, body.cosine(theirBody));
        candidate.set(Feature.TEXT_FOUND, text.coveredBy(theirText));
        candidate.set(Feature.THEIR_TEXT_FOUND, theirText.coveredBy(text));
        candidate.set(Feature.TITLE_FOUND, title.coveredBy(theirText));
        candidate.set(Feature.THEIR_TITLE_FOUND, theirTitle.coveredBy(text));
        candidate.set(Feature.TITLE_MISSING, title.heaviestMissingFrom(theirText));
        candidate.set(Feature.THEIR_TITLE_MISSING, theirTitle.heaviestMissingFrom(text));
        candidate.set(Feature.LENGTH, Math.log1p(report.body().size()));
        candidate.set(Feature.THEIR_LENGTH, Math.log1p(candidate.passage.size()));
        candidate.set(Feature.CITED, text.contains(candidate.profile.name()) ? rarity.of(candidate.profile.name()) : 0);
        candidate.set(Feature.OPENING, opening.cosine(theirTitle.plus(1, theirBody.opening(candidate.passage))));
        compareTitles(candidate, theirTitle);
        spotCopies(candidate);
        findRareTerms(candidate, theirText);
        return theirText;
    }

    private Weighted nearestPost(Candidate candidate) {
        Weighted nearest = Weighted.of(candidate.profile.body(), rarity);
        float best = candidate.profile.comments().isEmpty() ? 0 : text.cosine(nearest);
        for (Profile.Comment comment : candidate.profile.comments()) {
            Weighted passage = Weighted.of(comment.terms(), rarity);
            float similarity = COMMENT_DISCOUNT * text.cosine(passage);
            if (similarity > best) {
                best = similarity;
                nearest = passage;
                candidate.post = comment.number();
                candidate.passage = comment.terms();
            }
        }
        return nearest;
    }

    private void compareTitles(Candidate candidate, Weighted theirTitle) {
        String heading = candidate.profile.heading();
        candidate.set(Feature.TITLE, title.cosine(theirTitle));
        candidate.set(Feature.TITLE_IN_TITLE, title.coveredBy(theirTitle));
        candidate.set(Feature.THEIR_TITLE_IN_TITLE, theirTitle.coveredBy(title));
        candidate.set(Feature.TITLE_WEIGHT, title.length());
        candidate.set(Feature.THEIR_TITLE_WEIGHT, theirTitle.length());
        candidate.set(Feature.TITLE_LETTERS, overlap(letters, trigrams(heading)));
        candidate.set(Feature.TITLE_PREFIX, prefixAgreement(report.heading(), heading));
        // Titles that agree but for one telling word each are siblings: the same chore for another target.
        float swapped = Math.min(title.heaviestMissingFrom(theirTitle), theirTitle.heaviestMissingFrom(title));
        candidate.set(Feature.TITLE_SWAPPED, swapped * candidate.get(Feature.TITLE_LETTERS));
        if (!numbers.isEmpty()) {
            Set<String> theirs = numbers(heading);
            candidate.set(Feature.TITLE_NUMBERS_DIFFER, !theirs.containsAll(numbers) && !numbers.containsAll(theirs));
        }
    }

    /** Trackers hold many near copies that are no duplicates: the same task for another platform, branch or file. */
    private void spotCopies(Candidate candidate) {
        int adds = report.title().countMissingFrom(candidate.profile.title());
        int theirAdds = candidate.profile.title().countMissingFrom(report.title());
        boolean retitled = adds + theirAdds > 0;
        candidate.set(Feature.SAME_TITLE, !retitled);
        candidate.set(Feature.SAME_BODY, report.body().sameAs(candidate.passage));
        candidate.set(Feature.TITLE_ADDS, Math.min(3, adds));
        candidate.set(Feature.THEIR_TITLE_ADDS, Math.min(3, theirAdds));
        candidate.set(Feature.CLONE, retitled && candidate.get(Feature.BODY) > 0.9f);
        candidate.set(Feature.SERIES, retitled && candidate.get(Feature.AGE) < 1.2f);
        candidate.set(Feature.RETOLD, candidate.get(Feature.TITLE) * (1 - candidate.get(Feature.BODY)));
    }

    private void findRareTerms(Candidate candidate, Weighted theirText) {
        float rarest = 0;
        float rare = 0;
        float identifiers = 0;
        for (Terms terms : List.of(report.body(), report.title())) {
            float rarestHere = 0;
            for (int i = 0; i < terms.size(); i++) {
                if (theirText.contains(terms.term(i))) {
                    float weight = rarity.of(terms.term(i));
                    rarestHere = Math.max(rarestHere, weight);
                    rare += Math.max(0, weight - RARE);
                    identifiers += terms.identifier(i) ? weight * weight * weight : 0;
                }
            }
            rarest = Math.max(rarest, rarestHere);
            candidate.set(Feature.RAREST_TITLE_SHARED, rarestHere);
        }
        candidate.set(Feature.RAREST_SHARED, rarest);
        candidate.set(Feature.RARE_SHARED, Math.log1p(4 * rare));
        candidate.set(Feature.IDENTIFIERS_SHARED, Math.log1p(2 * identifiers));
    }

    /** Many trackers start a title with its area, as in "parser: ...". 1 if both name one area, -1 if two. */
    private static int prefixAgreement(String one, String other) {
        int end = one.indexOf(": ");
        int otherEnd = other.indexOf(": ");
        if (Math.min(end, otherEnd) < 0 || Math.max(end, otherEnd) > 24) {
            return 0;
        }
        return one.regionMatches(true, 0, other, 0, end + 1) ? 1 : -1;
    }

    private static Set<String> numbers(String heading) {
        return NUMBER.matcher(heading).results().map(found -> found.group()).collect(Collectors.toSet());
    }

    private static int[] trigrams(String heading) {
        int[] trigrams = new int[heading.length()];
        int size = 0;
        int window = 0;
        for (int i = 0; i < heading.length(); i++) {
            if (Character.isLetterOrDigit(heading.charAt(i))) {
                window = ((window << 10) ^ Character.toLowerCase(heading.charAt(i))) & 0x3fffffff;
                trigrams[size++] = window;
            }
        }
        Arrays.sort(trigrams, 0, size);
        return Arrays.copyOf(trigrams, size);
    }

    private static float overlap(int[] one, int[] other) {
        int shared = 0;
        for (int i = 0, j = 0; i < one.length && j < other.length; ) {
            int order = Integer.compare(one[i], other[j]);
            shared += order == 0 ? 1 : 0;
            i += order <= 0 ? 1 : 0;
            j += order >= 0 ? 1 : 0;
        }
        return 2f * shared / Math.max(1, one.length + other.length);
    }
}
