package dev.precedent.domain.version;

import dev.precedent.domain.version.Version.Kind;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads a version as leading numbers and a suffix of words and numbers. */
final class VersionParser {
    private static final int LONGEST = 128;
    private static final List<String> MONTHS =
            List.of("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec");
    private static final Set<String> MOVING =
            Set.of("main", "master", "develop", "development", "devel", "dev", "nightly", "trunk", "head", "tip");
    private static final Set<String> SAME_AS_RELEASE = Set.of("final", "ga", "release", "stable", "lts");
    private static final Map<String, Integer> PRE_RELEASE_RANKS = Map.ofEntries(
            Map.entry("dev", 0),
            Map.entry("devel", 0),
            Map.entry("snapshot", 0),
            Map.entry("nightly", 0),
            Map.entry("canary", 0),
            Map.entry("ea", 0),
            Map.entry("alpha", 1),
            Map.entry("beta", 2),
            Map.entry("milestone", 3),
            Map.entry("pre", 4),
            Map.entry("preview", 4),
            Map.entry("rc", 5),
            Map.entry("cr", 5));
    /** Only with a number after it: 5.0.0a1 is an alpha, while 2025a and 1.1.1a follow 2025 and 1.1.1. */
    private static final Map<String, String> ABBREVIATIONS = Map.of("a", "alpha", "b", "beta", "m", "milestone");

    private static final Pattern LEAD =
            Pattern.compile("^(?:(?:version|release|rel|stable|patch|branch|jdk|go|r)[-_/ ]?)?v?\\.?(?:\\d:)?(?=\\d)");
    private static final Pattern NUMERIC_DATE = Pattern.compile(
            "(?<year>(?:19|20)\\d\\d)(-?)(?<month>0[1-9]|1[0-2])\\2(?<day>0[1-9]|[12]\\d|3[01])(?![0-9a-f]{2}|\\d)");
    private static final Pattern WORDED_DATE = Pattern.compile(
            "(?<day>\\d{1,2})[-_ ]?(?<month>" + String.join("|", MONTHS) + ")[a-z]*[-_, ]*(?<year>\\d{4})(?!\\d)");
    private static final Pattern COMMIT = Pattern.compile("[0-9a-f]{7,}");
    private static final Pattern NUMBERS = Pattern.compile("\\d{1,18}(?:\\.\\d{1,18})*+(?!\\d)");
    private static final Pattern DOT = Pattern.compile("\\.");
    private static final Pattern BRANCH_TIP = Pattern.compile("(?:\\.[x*])+");
    private static final Pattern PIECE = Pattern.compile("(?<number>\\d{1,18})|(?<word>[a-z]+)(?=(?<numbered>\\d)?)");

    private VersionParser() {}

    static Optional<Version> parse(String written) {
        var text = written.strip();
        if (text.length() > LONGEST) {
            return Optional.empty();
        }
        var lower = text.toLowerCase(Locale.ROOT);
        if (MOVING.contains(lower)) {
            return Optional.of(new Version(text, Kind.MOVING, List.of(), Keys.MOVING));
        }
        var bare = LEAD.matcher(lower).replaceFirst("");
        for (var pattern : List.of(NUMERIC_DATE, WORDED_DATE)) {
            var date = pattern.matcher(bare);
            if (date.lookingAt()) {
                var month = date.group("month");
                var numbers = List.of(
                        Long.parseLong(date.group("year")),
                        MONTHS.contains(month) ? MONTHS.indexOf(month) + 1L : Long.parseLong(month),
                        Long.parseLong(date.group("day")));
                return Optional.of(version(text, numbers, bare.substring(date.end())));
            }
        }
        var leading = NUMBERS.matcher(bare);
        if (COMMIT.matcher(bare).matches() || !leading.lookingAt()) {
            return Optional.empty();
        }
        var numbers = DOT.splitAsStream(leading.group()).map(Long::valueOf).toList();
        return Optional.of(version(text, numbers, bare.substring(leading.end())));
    }

    private static Version version(String text, List<Long> numbers, String suffix) {
        if (BRANCH_TIP.matcher(suffix).matches()) {
            return new Version(text, Kind.RELEASE_BRANCH, numbers, Keys.branch(numbers) + Keys.BRANCH_TIP);
        }
        int buildMetadata = suffix.indexOf('+');
        var key = suffixKey(buildMetadata < 0 ? suffix : suffix.substring(0, buildMetadata));
        var kind = key.startsWith(Keys.PRE_RELEASE) ? Kind.PRE_RELEASE : Kind.RELEASE;
        return new Version(text, kind, numbers, Keys.release(numbers) + key + Keys.END);
    }

    private static String suffixKey(String suffix) {
        var key = new StringBuilder();
        for (var piece = PIECE.matcher(suffix); piece.find(); ) {
            var word = piece.group("word");
            if (word == null) {
                key.append(Keys.number(Keys.SUFFIX_NUMBER, Long.parseLong(piece.group("number"))));
            } else if (!SAME_AS_RELEASE.contains(word)) {
                boolean abbreviated = key.isEmpty() && piece.group("numbered") != null;
                var rank = PRE_RELEASE_RANKS.get(abbreviated ? ABBREVIATIONS.getOrDefault(word, word) : word);
                key.append(rank == null ? Keys.word(word) : Keys.PRE_RELEASE + rank);
            }
        }
        return key.toString();
    }
}
