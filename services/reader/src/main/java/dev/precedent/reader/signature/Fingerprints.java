package dev.precedent.reader.signature;

import dev.precedent.domain.Digests;
import dev.precedent.domain.fact.Signature;
import dev.precedent.domain.fact.Signature.Kind;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Decides which parts of a failure identify it, and whether they are enough to tell it from all others. */
public final class Fingerprints {
    /** Begins every fingerprint. Raise it with any change that gives some log a different one. */
    public static final String VERSION = "v1";

    private static final int IDENTIFYING_FRAMES = 3;
    private static final int STRIPPED_FRAMES = 3;
    private static final int SHOWN_FRAMES = 24;

    /** A message identifies a failure when its words score this much: a word or a code counts one, an identifier two or three. */
    private static final int SPECIFIC = 4;

    /** The same, for the name of a test or a symbol, and for an assertion that says where it stands. */
    private static final int SPECIFIC_WHEN_PINNED = 2;

    private static final Pattern TOKEN = Pattern.compile("<[a-z]++>|[\\p{L}_][\\p{L}\\d_]*+|\\d++|[<>=!]=|[<>]");
    private static final Pattern IDENTIFIER = Pattern.compile("[a-zA-Z]_+[a-zA-Z]|[a-z][A-Z]");
    private static final Pattern DIGITS = Pattern.compile("\\d++");

    private Fingerprints() {}

    static Signature sign(Failure failure) {
        boolean named = failure.format != null && failure.format.namesItsSubject();
        boolean literal = named || failure.kind == Kind.ASSERTION;
        var wording = Wording.of(failure.message, literal);
        var tokens =
                TOKEN.matcher(wording.text()).results().map(MatchResult::group).toList();
        var own = failure.frames.stream()
                .filter(frame -> !Commonplaces.isGeneric(frame))
                .distinct()
                .limit(IDENTIFYING_FRAMES)
                .toList();
        int score = score(tokens) + wording.codes().size() + (failure.site.isEmpty() ? 0 : 1);
        boolean pinned = named || (failure.kind == Kind.ASSERTION && !failure.site.isEmpty());
        boolean specific =
                score >= (pinned ? SPECIFIC_WHEN_PINNED : SPECIFIC) && !Commonplaces.isGenericMessage(failure.message);
        boolean bare = failure.format == null || failure.format == MessageFormat.SIGNAL;

        // A specific message is enough, so a log with a backtrace matches one without, from any calling program.
        boolean byMessage = specific
                && !bare
                && failure.kind != Kind.EXCEPTION
                && failure.kind != Kind.CRASH
                && failure.format != MessageFormat.MPI_ERROR;
        // One bad pointer gives SIGSEGV here and SIGBUS there, and a debugger's trace may come without either.
        boolean byFrames = bare && own.size() > 1;
        String words = String.join(" ", tokens).toLowerCase(Locale.ROOT);
        String identity = String.join(
                "\n",
                failure.kind.id(),
                byFrames ? "" : literal ? words : DIGITS.matcher(words).replaceAll(""),
                String.join(",", wording.codes()),
                failure.site,
                byMessage ? "" : String.join(",", own));
        boolean shown = failure.weight.compareTo(Weight.MENTIONED) > 0;
        // One named frame among many without symbols, or an MPI call alone, is a caller and not the place itself.
        boolean located = own.size() > 1
                || (own.size() == 1
                        && failure.unnamed() <= STRIPPED_FRAMES
                        && !own.getFirst().startsWith("MPI_"));
        return new Signature(
                failure.kind,
                bare ? describe(failure, wording, own) : wording.text(),
                failure.frames.stream().limit(SHOWN_FRAMES).toList(),
                wording.codes(),
                VERSION + ":" + Digests.sha256(identity).substring(0, 24),
                shown && (located || (specific && !bare)));
    }

    private static String describe(Failure failure, Wording wording, List<String> own) {
        String what = failure.unannounced() ? (failure.kind == Kind.HANG ? "Hang" : "Stack trace") : wording.text();
        String where = own.isEmpty() ? failure.frames.peekFirst() : own.getFirst();
        return where == null ? what : what + " in " + where;
    }

    private static int score(List<String> tokens) {
        return tokens.stream()
                .distinct()
                .filter(token -> token.length() > 2 && token.charAt(0) != '<' && !Character.isDigit(token.charAt(0)))
                .filter(token -> !Commonplaces.isGenericWord(token.toLowerCase(Locale.ROOT)))
                .mapToInt(token ->
                        1 + (int) IDENTIFIER.matcher(token).results().limit(2).count())
                .sum();
    }
}
