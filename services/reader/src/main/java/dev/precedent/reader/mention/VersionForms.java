package dev.precedent.reader.mention;

import dev.precedent.reader.text.Words;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How a component's version is written: numbers, a branch, a date, a kernel release. */
final class VersionForms {
    private static final int LONGEST = 60;
    private static final Pattern KERNEL = Pattern.compile("[2-7]\\.\\d{1,2}(?:\\.\\d++)*+(?:[-.+_]\\w++)*+");
    private static final Pattern DISTRIBUTION_KERNEL = Pattern.compile(
            "[2-7]\\.\\d{1,2}\\.\\d{1,3}-\\d{2,6}(?:\\.\\d{1,3}){0,3}(?:-[a-z]{3}|\\.(?:el|fc|amzn)\\d)");
    private static final Pattern ARCHITECTURE = Pattern.compile("\\.(?:x86_64|aarch64|ppc64le|s390x|i686)$");
    private static final Pattern OFED = Pattern.compile("\\d++\\.\\d++(?:-\\d++(?:\\.\\d++)++)?");
    private static final Pattern DATE = Pattern.compile("\\d{1,2} ?([A-Za-z]{3,9}) ?20\\d\\d");

    private VersionForms() {}

    /** {@code next} is the index of the token after the version. */
    record Found(String version, int next) {}

    /** The version of {@code component} that begins at this token, whatever stands before it. */
    static @Nullable Found at(Tokens tokens, int index, String component) {
        var token = tokens.at(index);
        if (Words.DATED.has(component)) {
            var date = date(tokens, index);
            if (date != null) {
                return date;
            }
        }
        if (tokens.isWord(index)) {
            return isBranch(tokens, index) ? new Found(token.word(), index + 1) : null;
        }
        if (!tokens.isNumber(index) || token.word().length() > LONGEST || tokens.dots(index) > 4) {
            return null;
        }
        return switch (component) {
            case "linux" -> extended(KERNEL, tokens, index);
            case "mlnx-ofed" -> extended(OFED, tokens, index);
            default -> new Found(token.word(), index + 1);
        };
    }

    static @Nullable Found date(Tokens tokens, int index) {
        var token = tokens.at(index);
        if (token.word().isEmpty() || !Lexer.isDigit(token.word().charAt(0))) {
            return null;
        }
        var date =
                DATE.matcher(tokens.text()).region(token.start(), tokens.text().length());
        return date.lookingAt() && Words.MONTH.has(Words.lower(tokens.text(), date.start(1), date.end(1)))
                ? new Found(date.group(), after(tokens, index, date.end()))
                : null;
    }

    /** Whether a number has the tail that distributions give their kernels, such as 5.15.0-91-generic. */
    static boolean isKernelRelease(Tokens tokens, int index) {
        return DISTRIBUTION_KERNEL
                .matcher(tokens.text())
                .region(tokens.at(index).start(), tokens.text().length())
                .lookingAt();
    }

    static boolean isBranch(Tokens tokens, int index) {
        var next = tokens.at(index + 1);
        boolean call = next.glued()
                && (next.isSign("(")
                        || (next.isSign(".") && tokens.at(index + 2).glued()));
        boolean noun =
                tokens.isWord(index + 1) && !Words.FUNCTION.has(next.word()) && !Words.AROUND_BRANCH.has(next.word());
        return Words.BRANCH.has(tokens.at(index).word()) && !call && !noun;
    }

    private static @Nullable Found extended(Pattern form, Tokens tokens, int index) {
        int start = tokens.at(index).start() + (tokens.hasV(index) ? 1 : 0);
        var found =
                form.matcher(tokens.text()).region(start, Math.min(tokens.text().length(), start + LONGEST));
        if (!found.lookingAt()) {
            return null;
        }
        var version = ARCHITECTURE.matcher(found.group()).replaceFirst("");
        return new Found(version, after(tokens, index, start + version.length()));
    }

    private static int after(Tokens tokens, int index, int offset) {
        int next = index + 1;
        while (next < tokens.list().size() && tokens.at(next).start() < offset) {
            next++;
        }
        return next;
    }
}
