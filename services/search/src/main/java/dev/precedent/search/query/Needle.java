package dev.precedent.search.query;

import dev.precedent.search.index.Spelling;
import dev.precedent.search.index.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds a run of terms in a text. It looks for their first letters, and analyses only the words that have them. */
final class Needle {
    record Mark(int start, int end) {}

    private final List<String> terms;
    private final String beginning;

    Needle(List<String> terms) {
        this.terms = terms;
        beginning = Spelling.beginning(terms.getFirst());
    }

    /** Adds every occurrence to {@code marks}, and says whether there was one. */
    boolean findAll(Haystack haystack, List<Mark> marks) {
        int before = marks.size();
        for (var mark = find(haystack, 0); mark != null; mark = find(haystack, mark.end())) {
            marks.add(mark);
        }
        return marks.size() > before;
    }

    @Nullable
    Mark find(Haystack haystack, int from) {
        var text = haystack.text();
        var folded = haystack.folded();
        for (int at = folded.indexOf(beginning, from);
                at >= 0 && at < text.length();
                at = folded.indexOf(beginning, at + 1)) {
            boolean midWord =
                    at > 0 && Character.isLowerCase(text.charAt(at - 1)) && Character.isLowerCase(text.charAt(at));
            int end = midWord ? -1 : endOfMatch(text, at);
            if (end >= 0) {
                return new Mark(at, end);
            }
        }
        return null;
    }

    private int endOfMatch(String text, int start) {
        var words = Words.around(text, start);
        int matched = 0;
        int wordsSinceMatch = 0;
        while (words.next()) {
            if (words.kind() == Words.Kind.WORD && (matched == 0 ? words.start() > start : ++wordsSinceMatch > 1)) {
                break;
            }
            if ((matched > 0 || words.start() == start) && words.term().equals(terms.get(matched))) {
                wordsSinceMatch = 0;
                if (++matched == terms.size()) {
                    return words.end();
                }
            }
        }
        return -1;
    }
}
