package dev.precedent.reader.signature;

import dev.precedent.reader.catalog.DataFile;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The frames and words that many unrelated failures share, and that therefore identify none. */
public final class Commonplaces {
    private static final Pattern SPACE = Pattern.compile("\\s+");
    private static final Names GENERIC_FRAMES = Names.load("generic-frames.txt");
    private static final Names WAITING_FRAMES = Names.load("waiting-frames.txt");
    private static final Names GENERIC_WORDS = Names.load("generic-words.txt");
    private static final List<String> GENERIC_MESSAGES = entries("generic-messages.txt");

    private Commonplaces() {}

    /** Whether a frame of a signature is abort, signal, allocation, start-up, waiting or progress machinery. */
    public static boolean isGeneric(String frame) {
        return GENERIC_FRAMES.has(frame) || isWaiting(frame);
    }

    static boolean isWaiting(String frame) {
        return WAITING_FRAMES.has(frame);
    }

    static boolean isGenericWord(String lowerCase) {
        return GENERIC_WORDS.has(lowerCase);
    }

    static boolean isGenericMessage(String message) {
        return GENERIC_MESSAGES.stream().anyMatch(message::contains);
    }

    private static List<String> entries(String file) {
        return DataFile.bundled(Commonplaces.class, file).entries().stream()
                .map(DataFile.Entry::text)
                .toList();
    }

    /** Names separated by white space. One that ends in a star stands for all that begin like it. */
    private record Names(Set<String> whole, List<String> prefixes) {
        static Names load(String file) {
            var names = entries(file).stream().flatMap(SPACE::splitAsStream).collect(Collectors.toUnmodifiableSet());
            var prefixes = names.stream()
                    .filter(name -> name.endsWith("*"))
                    .map(name -> name.substring(0, name.length() - 1))
                    .toList();
            return new Names(names, prefixes);
        }

        boolean has(String name) {
            if (whole.contains(name)) {
                return true;
            }
            for (String prefix : prefixes) {
                if (name.startsWith(prefix)) {
                    return true;
                }
            }
            return false;
        }
    }
}
