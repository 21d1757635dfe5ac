package dev.precedent.reader.signature;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** The frames and words that many unrelated failures share, and that therefore identify none. */
public final class Commonplaces {
    private static final Names GENERIC_FRAMES = Names.load("generic-frames.txt");
    private static final Names WAITING_FRAMES = Names.load("waiting-frames.txt");
    private static final Names GENERIC_WORDS = Names.load("generic-words.txt");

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

    /** Names separated by white space. One that ends in a star stands for all that begin like it. */
    private record Names(Set<String> whole, List<String> prefixes) {
        static Names load(String file) {
            try (var in = Objects.requireNonNull(Commonplaces.class.getResourceAsStream(file), file)) {
                var starred = new String(in.readAllBytes(), StandardCharsets.UTF_8)
                        .lines()
                        .filter(line -> !line.isBlank() && !line.startsWith("#"))
                        .flatMap(line -> List.of(line.strip().split("\\s+", -1)).stream())
                        .collect(Collectors.partitioningBy(name -> name.endsWith("*")));
                return new Names(
                        Set.copyOf(starred.getOrDefault(false, List.of())),
                        starred.getOrDefault(true, List.of()).stream()
                                .map(name -> name.substring(0, name.length() - 1))
                                .toList());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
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
