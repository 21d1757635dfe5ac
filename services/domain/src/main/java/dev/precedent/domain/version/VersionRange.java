package dev.precedent.domain.version;

import dev.precedent.domain.version.Version.Kind;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The versions whose {@link Version#key() keys} are at least {@code from} and less than {@code until}.
 *
 * <p>Plain numbers stand for everything that begins with them, so {@code <=1.16} and {@code 1.14..1.16} hold 1.16.3.
 * One or two numbers name a series, with its pre-releases. Three name a release: 1.16.0 does not hold 1.16.0-rc1.
 */
public record VersionRange(String from, String until) {
    public static final VersionRange ALL = new VersionRange(Keys.LOWEST, Keys.HIGHEST);

    public static final int NUMBERS_IN_A_SERIES = 2;
    private static final Pattern COMPARISON = Pattern.compile("(>=|<=|>|<|==?|)(.*)", Pattern.DOTALL);

    /**
     * Reads {@code 1.16}, {@code =1.16}, {@code >=1.16}, {@code >1.16}, {@code <=1.16}, {@code <1.16} or
     * {@code 1.14..1.17}, of which one end may be missing or {@code *}. Empty if a bound is not a {@link Version}.
     */
    public static Optional<VersionRange> parse(String text) {
        var range = text.strip();
        int dots = range.indexOf("..");
        if (dots >= 0) {
            return end(range.substring(0, dots))
                    .flatMap(low -> end(range.substring(dots + 2)).map(high -> new VersionRange(low.from, high.until)));
        }
        var comparison = COMPARISON.matcher(range);
        return comparison.matches()
                ? Version.parse(comparison.group(2)).map(version -> compared(comparison.group(1), version))
                : Optional.empty();
    }

    public static VersionRange exactly(Version version) {
        return new VersionRange(version.key(), version.key() + Keys.LOWEST);
    }

    /** The version and all that continue it: 1.16 holds 1.16.3, and 5.14.0-284 holds 5.14.0-284.11.1.el9_2. */
    public static VersionRange prefix(Version version) {
        var key = version.key();
        var numbers = version.numbers();
        var release = Keys.release(numbers);
        if (version.kind() == Kind.MOVING) {
            return exactly(version);
        }
        if (version.kind() != Kind.RELEASE_BRANCH && !key.equals(release + Keys.END)) {
            return new VersionRange(key, key.substring(0, key.length() - Keys.END.length()) + Keys.HIGHEST);
        }
        boolean series = version.kind() == Kind.RELEASE_BRANCH || numbers.size() <= NUMBERS_IN_A_SERIES;
        return new VersionRange(series ? release + Keys.LOWEST : key, Keys.branch(numbers) + Keys.MOVING);
    }

    public boolean contains(Version version) {
        return from.compareTo(version.key()) <= 0 && version.key().compareTo(until) < 0;
    }

    /** True of a range whose ends are the wrong way round. */
    public boolean isEmpty() {
        return from.compareTo(until) >= 0;
    }

    private static Optional<VersionRange> end(String text) {
        return text.isBlank() || text.strip().equals("*")
                ? Optional.of(ALL)
                : Version.parse(text).map(VersionRange::prefix);
    }

    private static VersionRange compared(String operator, Version version) {
        var named = prefix(version);
        return switch (operator) {
            case ">=" -> new VersionRange(named.from, ALL.until);
            case ">" -> new VersionRange(named.until, ALL.until);
            case "<=" -> new VersionRange(ALL.from, named.until);
            case "<" -> new VersionRange(ALL.from, named.from);
            case "" -> named;
            default -> exactly(version);
        };
    }
}
