package dev.precedent.search.match;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import org.apache.lucene.store.DataInput;
import org.apache.lucene.store.DataOutput;

/** The distinct terms of a passage, in the order of their hashes, with how often each occurs. */
final class Terms {
    private static final int HEAD = 6000;
    private static final int TAIL = 2000;
    private static final int MAX_COUNT = 15;
    private static final int IDENTIFIER = 16;
    private static final int EARLY = 32;
    private static final int EARLY_TERMS = 30;
    private static final float[] DAMPED = new float[MAX_COUNT + 1];

    static {
        for (int count = 1; count <= MAX_COUNT; count++) {
            DAMPED[count] = count * 2.2f / (count + 1.2f);
        }
    }

    private final int[] terms;
    private final byte[] marks;

    private Terms(int[] terms, byte[] marks) {
        this.terms = terms;
        this.marks = marks;
    }

    /** The first {@code limit} distinct terms of the text. */
    static Terms of(String text, int limit) {
        var found = new HashMap<Integer, Integer>();
        Words.scan(excerpt(text), (term, spelling, identifier) -> {
            int mark = found.getOrDefault(term, 0);
            if (mark > 0 || found.size() < limit) {
                int flags = (identifier ? IDENTIFIER : 0) | (found.size() < EARLY_TERMS ? EARLY : 0);
                found.put(term, (mark % IDENTIFIER < MAX_COUNT ? mark + 1 : mark) | flags);
            }
        });
        int[] terms = found.keySet().stream().mapToInt(term -> term).sorted().toArray();
        byte[] marks = new byte[terms.length];
        for (int i = 0; i < terms.length; i++) {
            marks[i] = found.getOrDefault(terms[i], 0).byteValue();
        }
        return new Terms(terms, marks);
    }

    /** The two ends of a long post. A failure in its middle is known by its signature. */
    static String excerpt(String text) {
        return text.length() <= HEAD + TAIL
                ? text
                : text.substring(0, HEAD) + "\n" + text.substring(text.length() - TAIL);
    }

    int size() {
        return terms.length;
    }

    int term(int index) {
        return terms[index];
    }

    /** From 1 for a term that occurs once to about 2 for one that occurs often. */
    float frequency(int index) {
        return DAMPED[marks[index] % IDENTIFIER];
    }

    boolean identifier(int index) {
        return (marks[index] & IDENTIFIER) != 0;
    }

    /** Whether it occurs in the first sentences. */
    boolean early(int index) {
        return (marks[index] & EARLY) != 0;
    }

    int countMissingFrom(Terms other) {
        int missing = 0;
        for (int term : terms) {
            missing += other.contains(term) ? 0 : 1;
        }
        return missing;
    }

    boolean sameAs(Terms other) {
        return Arrays.equals(terms, other.terms);
    }

    boolean contains(int term) {
        return Arrays.binarySearch(terms, term) >= 0;
    }

    void write(DataOutput out) throws IOException {
        writeInts(out, terms);
        out.writeBytes(marks, marks.length);
    }

    static Terms read(DataInput in) throws IOException {
        int[] terms = readInts(in);
        byte[] marks = new byte[terms.length];
        in.readBytes(marks, 0, marks.length);
        return new Terms(terms, marks);
    }

    static void writeInts(DataOutput out, int[] values) throws IOException {
        out.writeVInt(values.length);
        for (int value : values) {
            out.writeInt(value);
        }
    }

    static int[] readInts(DataInput in) throws IOException {
        int[] values = new int[in.readVInt()];
        in.readInts(values, 0, values.length);
        return values;
    }
}
