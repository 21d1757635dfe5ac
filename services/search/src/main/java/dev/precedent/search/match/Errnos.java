package dev.precedent.search.match;

import dev.precedent.domain.fact.Signature;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the system errors that a text names: "Operation not permitted", EPERM and errno 1 are one, as on Linux. */
final class Errnos {
    private static final List<Errno> KNOWN = load();

    private record Errno(String code, String symbol, String message) {}

    private Errnos() {}

    /** One bit for each known error that the text or its failures name. */
    static long in(String text, List<String> codes) {
        String lower = text.toLowerCase(Locale.ROOT);
        long found = 0;
        for (int i = 0; i < KNOWN.size(); i++) {
            Errno errno = KNOWN.get(i);
            if (lower.contains(errno.message) || hasWord(text, errno.symbol) || codes.contains(errno.code)) {
                found |= 1L << i;
            }
        }
        return found;
    }

    /** The index terms for such bits. */
    static IntStream terms(long errnos) {
        return named(errnos).mapToInt(code -> Words.term('e', code));
    }

    private static Stream<String> named(long errnos) {
        return errnos == 0
                ? Stream.empty()
                : IntStream.range(0, KNOWN.size())
                        .filter(i -> (errnos & (1L << i)) != 0)
                        .mapToObj(i -> KNOWN.get(i).code);
    }

    /** The signature's codes, and those that its message gives in words. */
    static List<String> codes(Signature signature) {
        Stream<String> spelt = named(in(signature.message(), List.of()));
        return Stream.concat(signature.codes().stream(), spelt).distinct().toList();
    }

    private static boolean hasWord(String text, String word) {
        int start = text.indexOf(word);
        int end = start + word.length();
        return start >= 0
                && (start == 0 || !Character.isLetter(text.charAt(start - 1)))
                && (end == text.length() || !Character.isLetter(text.charAt(end)));
    }

    private static List<Errno> load() {
        return Resources.text("errno.txt")
                .lines()
                .map(line -> line.split(" ", 3))
                .map(parts -> new Errno("errno=" + parts[0], parts[1], parts[2].toLowerCase(Locale.ROOT)))
                .toList();
    }
}
