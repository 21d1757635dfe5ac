package dev.precedent.domain.version;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A version of any ecosystem, in one total order. Spellings of one version are equal: {@code v1.16}, {@code 1.16.0} and
 * {@code 1.16.0+cu118}; {@code 21 Nov 2023} and {@code 20231121}; {@code main} and {@code master}.
 */
public final class Version implements Comparable<Version> {
    /** What a version names. */
    public enum Kind {
        RELEASE,
        /** A development snapshot, alpha, beta or release candidate. It comes before its release. */
        PRE_RELEASE,
        /** The tip of a release branch, such as {@code 3.0.x}. It comes after every release on that branch. */
        RELEASE_BRANCH,
        /** Such as {@code main} or {@code nightly}. It comes after everything else. */
        MOVING
    }

    private final String text;
    private final Kind kind;
    private final List<Long> numbers;
    private final String key;

    Version(String text, Kind kind, List<Long> numbers, String key) {
        this.text = text;
        this.kind = kind;
        this.numbers = List.copyOf(numbers);
        this.key = key;
    }

    /** Empty for what has no place in an order, such as a commit hash or a feature branch. */
    public static Optional<Version> parse(String text) {
        return VersionParser.parse(text);
    }

    /** As it was written. */
    public String text() {
        return text;
    }

    public Kind kind() {
        return kind;
    }

    /** The leading dotted numbers as written, or year, month and day. None for a moving branch. */
    public List<Long> numbers() {
        return numbers;
    }

    /** Printable ASCII that sorts as the versions do, as a string and as bytes. */
    public String key() {
        return key;
    }

    /** The release branch: {@code 4.1} for 4.1.6, 4.1.0rc2 and 4.1.x; {@code 4.0} for 4. Null for a moving branch. */
    public @Nullable String branch() {
        return numbers.isEmpty() ? null : numbers.getFirst() + "." + (numbers.size() > 1 ? numbers.get(1) : 0);
    }

    @Override
    public int compareTo(Version other) {
        return key.compareTo(other.key);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Version version && key.equals(version.key);
    }

    @Override
    public int hashCode() {
        return key.hashCode();
    }

    @Override
    public String toString() {
        return text;
    }
}
