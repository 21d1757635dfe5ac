package dev.precedent.reader.text;

/** Slips of the fingers. */
public final class Slips {
    private static final int LONGEST = 2;

    private Slips() {}

    /** Whether two spellings differ, but only in one stretch of a character or two. */
    public static boolean differSlightly(String one, String other) {
        int shorter = Math.min(one.length(), other.length());
        int front = 0;
        while (front < shorter && one.charAt(front) == other.charAt(front)) {
            front++;
        }
        int back = 0;
        while (front + back < shorter
                && one.charAt(one.length() - 1 - back) == other.charAt(other.length() - 1 - back)) {
            back++;
        }
        int differing = Math.max(one.length(), other.length()) - front - back;
        return differing > 0 && differing <= LONGEST;
    }
}
