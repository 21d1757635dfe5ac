package dev.precedent.domain.version;

import java.util.List;
import java.util.stream.Collectors;

/** The pieces of a version's key. Each begins with a marker, and the markers' order is the order of versions. */
final class Keys {
    static final String LOWEST = "0";
    static final String PRE_RELEASE = "1";
    static final String END = "2";
    static final String SUFFIX_WORD = "3";
    static final String SUFFIX_NUMBER = "4";
    static final String RELEASE_NUMBER = "5";
    static final String BRANCH_TIP = "6";
    static final String MOVING = "7";
    static final String HIGHEST = "8";

    private Keys() {}

    /** The count of digits goes first, so that 10 sorts after 9. */
    static String number(String marker, long number) {
        var digits = Long.toString(number);
        return marker + (char) ('a' + digits.length()) + digits;
    }

    static String word(String word) {
        return SUFFIX_WORD + word + "!";
    }

    /** Every number, zeros too: what all longer versions on that branch begin with. */
    static String branch(List<Long> numbers) {
        return numbers.stream().map(number -> number(RELEASE_NUMBER, number)).collect(Collectors.joining());
    }

    /** Without trailing zeros, which makes 1.16 and 1.16.0 one version. */
    static String release(List<Long> numbers) {
        int end = numbers.size();
        while (end > 0 && numbers.get(end - 1) == 0) {
            end--;
        }
        return branch(numbers.subList(0, end));
    }
}
