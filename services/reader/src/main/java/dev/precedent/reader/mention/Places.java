package dev.precedent.reader.mention;

import dev.precedent.domain.fact.Platform;
import dev.precedent.reader.text.Words;

/** What stands around a platform's name. */
final class Places {
    private static final int LONGEST_LEAD_TO_RELEASE = 3;

    private Places() {}

    /** Whether the name stands for the platform, and not for a function, a file or a folder of sources. */
    static boolean isMeant(Tokens in, Platform platform, int at, int end, boolean prose) {
        boolean identifier = in.joins(end, "(")
                || (in.joins(end, ".") && in.isWord(end + 1))
                || (in.joins(at - 1, ".") && platform.kind() != Platform.Kind.ARCH);
        boolean folder = in.joins(at - 1, "/") && in.joins(end, "/");
        boolean numbered = in.at(at).word().chars().anyMatch(Character::isDigit);
        if (prose) {
            var before = in.at(at - 1).word();
            boolean endsPhrase =
                    !in.isWord(end) || Words.FUNCTION.has(in.at(end).word());
            boolean qualified = before.equals("the")
                    || (in.isWord(at - 1) && !Words.FUNCTION.has(before) && !Words.BEFORE_SYSTEM.has(before));
            boolean panes = in.written(at, end).equals("windows")
                    && (Words.BEFORE_PLURAL.has(before)
                            || (qualified && endsPhrase && !in.isNumber(end) && !in.joins(end, "/")));
            return !identifier && !panes && !(folder && in.at(at - 2).is("home"));
        }
        return switch (platform.kind()) {
            case MACHINE -> false;
            case SYSTEM -> !identifier && !in.joins(at - 1, "/-") && !in.joins(end, "/:");
            case OS -> !identifier && (numbered || !folder);
            case FABRIC -> !identifier && !in.joins(end, "/");
            case ARCH, CPU, GPU -> true;
        };
    }

    /** The index after the platform's own release number, which is no version of anything. */
    static int afterRelease(Tokens in, int end) {
        int at = end;
        while (at < end + LONGEST_LEAD_TO_RELEASE && leadsToRelease(in, at)) {
            at++;
        }
        boolean count = in.at(at - 1).is("(") && in.dots(at) == 0;
        return in.isNumber(at) && !count ? at + 1 : end;
    }

    private static boolean leadsToRelease(Tokens in, int at) {
        return in.at(at).isAny("linux", "gnu", "version", "release", "server", ":", "(", "[") || in.joins(at, "-/");
    }
}
