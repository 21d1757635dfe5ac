package dev.precedent.reader.mention;

import dev.precedent.reader.catalog.Catalog;
import dev.precedent.reader.mention.Mention.Version;
import dev.precedent.reader.text.Words;
import java.util.LinkedHashSet;
import java.util.SequencedSet;
import org.jspecify.annotations.Nullable;

/** Remembers the versions that a thread has named, to tell whose a bare version is: numbers stay near their own kind. */
final class Owners {
    /** Owns the releases of operating systems, so that numbers near them are not taken for software. */
    static final String A_PLATFORM = "";

    private static final int REMEMBERED = 100;
    private static final int DISTINCTIVE_MAJOR = 7;
    private static final double SAME = 6;
    private static final double SAME_MINOR = 4;
    private static final double NEAR_MINOR = 2.5;
    private static final double SAME_MAJOR = 1.4;
    private static final double NEAR_MAJOR = 1;
    private static final double PROJECT_WITHOUT_VERSION = 1.5;
    private static final double PROJECT_BONUS = 0.45;
    private static final double JUST_NAMED_BONUS = 1.2;

    private final String project;
    private final String projectKey;
    private final SequencedSet<Version> known = new LinkedHashSet<>();

    Owners(String project) {
        this.project = project;
        this.projectKey = Catalog.key(project);
    }

    String project() {
        return project;
    }

    String projectKey() {
        return projectKey;
    }

    void remember(Version version) {
        known.addLast(version);
        if (known.size() > REMEMBERED) {
            known.removeFirst();
        }
    }

    /** @param justNamed the component named last in the same sentence */
    String ownerOf(String version, @Nullable String justNamed) {
        var best = project;
        double bestScore =
                hasVersion(project) ? 0 : part(version, 0) >= DISTINCTIVE_MAJOR ? NEAR_MAJOR : PROJECT_WITHOUT_VERSION;
        if (justNamed != null && !hasVersion(justNamed)) {
            best = justNamed;
            bestScore = NEAR_MINOR + PROJECT_BONUS;
        }
        for (var other : known) {
            double nearness = nearness(version, other.version());
            double score = nearness
                    + (other.component().equals(project) ? PROJECT_BONUS : 0)
                    + (other.component().equals(justNamed) ? JUST_NAMED_BONUS : 0);
            boolean fits = other.component().equals(A_PLATFORM)
                    ? nearness >= SAME_MINOR || (nearness >= NEAR_MINOR && part(version, 2) < 0)
                    : nearness > 0;
            if (fits && score >= bestScore) {
                best = other.component();
                bestScore = score;
            }
        }
        return best;
    }

    boolean resemblesKnown(String version) {
        return known.stream().anyMatch(other -> nearness(version, other.version()) > 0);
    }

    boolean nearlyKnown(String version) {
        return known.stream().anyMatch(other -> nearness(version, other.version()) >= NEAR_MINOR);
    }

    /** The component that is known to have numbered versions of which this whole number could be a major one. */
    @Nullable
    String ownerOfMajor(String number) {
        return known.reversed().stream()
                .filter(other -> part(other.version(), 0) >= DISTINCTIVE_MAJOR && nearness(number, other.version()) > 0)
                .map(Version::component)
                .findFirst()
                .orElse(null);
    }

    /** "JDK 21" after "JDK 21.0.2" is the same version, said shortly. */
    Version spelledOut(Version brief) {
        if (part(brief.version(), 2) >= 0) {
            return brief;
        }
        var prefix = brief.version() + ".";
        var longer = known.stream()
                .filter(other -> other.component().equals(brief.component()))
                .filter(other -> other.version().startsWith(prefix))
                .toList();
        return longer.size() == 1 && !known.contains(brief) ? longer.getFirst() : brief;
    }

    /** Elsewhere "the nightly" is a job that runs the tests. */
    boolean hasNightlies() {
        return Words.NIGHTLY.has(project);
    }

    boolean knows(String component) {
        return component.equals(project) || hasVersion(component);
    }

    private boolean hasVersion(String component) {
        return known.stream().anyMatch(other -> other.component().equals(component) && part(other.version(), 0) >= 0);
    }

    private static double nearness(String one, String other) {
        long major = part(one, 0);
        long otherMajor = part(other, 0);
        if (major < 0 || otherMajor < 0) {
            return 0;
        }
        if (major != otherMajor) {
            long reach = major > 1900 ? 4 : Math.max(1, Math.max(major, otherMajor) / 3);
            return Math.abs(major - otherMajor) <= reach ? NEAR_MAJOR : 0;
        }
        long minors = Math.abs(part(one, 1) - part(other, 1));
        if (minors == 0) {
            return one.equals(other) ? SAME : SAME_MINOR;
        }
        return minors <= 3 ? NEAR_MINOR + 0.1 * (3 - minors) : SAME_MAJOR;
    }

    /** The number at this place, or -1. */
    static long part(String version, int place) {
        int at = 0;
        for (int skipped = 0; skipped < place; skipped++) {
            at = version.indexOf('.', at) + 1;
            if (at == 0) {
                return -1;
            }
        }
        int end = at;
        while (end < version.length() && end - at < 12 && Lexer.isDigit(version.charAt(end))) {
            end++;
        }
        return end == at ? -1 : Long.parseLong(version, at, end, 10);
    }
}
