package dev.precedent.search.match;

import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Compares a report's title with each candidate's. Above all, it tells one fault retold from a row of like tasks. */
final class TitleComparison {
    private static final Pattern NUMBER = Pattern.compile("\\d+(?:\\.\\d+){0,5}");
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_]+");

    private final Profile report;
    private final Weighted title;
    private final int[] letters;
    private final int[] words;
    private final int[] pairs;
    private final Set<String> numbers;

    TitleComparison(Profile report, Weighted title) {
        this.report = report;
        this.title = title;
        letters = trigrams(report.heading());
        words = words(report.heading());
        pairs = pairs(words);
        numbers = numbers(report.heading());
    }

    /** The bodies must have been compared before. */
    void compare(Candidate candidate, Weighted theirTitle) {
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
        compareWordOrder(candidate, words(heading));
        findAbsentWords(candidate);
        spotCopies(candidate);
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

    private void compareWordOrder(Candidate candidate, int[] theirs) {
        candidate.set(Feature.TITLE_PAIRS, overlap(pairs, pairs(theirs)));
        int start = Arrays.mismatch(words, theirs);
        if (start < 0) {
            return;
        }
        int shorter = Math.min(words.length, theirs.length);
        int longer = Math.max(words.length, theirs.length);
        int ends = start;
        for (int back = 1; ends < shorter && words[words.length - back] == theirs[theirs.length - back]; back++) {
            ends++;
        }
        candidate.set(Feature.TITLE_ENDS, ends / (double) longer);
        candidate.set(Feature.TITLE_REWORDED, ends < shorter && longer - ends <= 2);
        candidate.set(Feature.TITLE_EXTENDED, ends == shorter);
    }

    private void findAbsentWords(Candidate candidate) {
        Terms ours = report.title();
        Terms theirs = candidate.profile.title();
        int[] absent = absent(ours, theirs, candidate.passage);
        int[] theirAbsent = absent(theirs, ours, report.body());
        candidate.set(Feature.TITLE_WORDS_ABSENT, Math.log1p(absent.length));
        candidate.set(Feature.THEIR_TITLE_WORDS_ABSENT, Math.log1p(theirAbsent.length));
        candidate.set(
                Feature.BOTH_NAME_ANOTHER,
                Arrays.stream(absent).anyMatch(ours::identifier)
                        && Arrays.stream(theirAbsent).anyMatch(theirs::identifier));
    }

    /** The places of those terms of a title that the other side has in neither its title nor its body. */
    private static int[] absent(Terms title, Terms otherTitle, Terms otherBody) {
        return IntStream.range(0, title.size())
                .filter(i -> !otherTitle.contains(title.term(i)) && !otherBody.contains(title.term(i)))
                .toArray();
    }

    private static int[] words(String heading) {
        return WORD.matcher(heading.toLowerCase(Locale.ROOT))
                .results()
                .mapToInt(word -> word.group().hashCode())
                .toArray();
    }

    private static int[] pairs(int[] words) {
        return IntStream.range(1, words.length)
                .map(i -> words[i - 1] * 1_000_003 + words[i])
                .sorted()
                .toArray();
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
