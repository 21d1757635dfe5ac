package dev.precedent.reader.workaround;

import dev.precedent.domain.fact.Workaround;
import dev.precedent.reader.language.Clause;
import dev.precedent.reader.mention.Mention;
import dev.precedent.reader.mention.Token;
import dev.precedent.reader.text.Words;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Something that may get around the fault: a setting, or a move to another version.
 *
 * @param key equal for two spellings of one thing
 * @param parts the words by which people refer to it later: "pt2pt" for {@code --mca osc pt2pt}
 */
record Candidate(Workaround workaround, String key, Set<String> parts, Mention.@Nullable Version version) {
    private static final int SHORTEST_INSIDE_ANOTHER = 6;
    private static final Pattern BETWEEN_PARTS = Pattern.compile("[^a-z0-9]++");
    private static final Pattern SPELLING = Pattern.compile("^-{1,2}D?|[\"']");

    /** @param removed the advice is to leave the setting out */
    static Candidate of(Mention.Setting setting, boolean removed) {
        var text = (removed ? "remove " : "") + setting.text().replaceFirst("^--env=", "");
        var lower = text.toLowerCase(Locale.ROOT);
        var parts = new HashSet<String>();
        BETWEEN_PARTS
                .splitAsStream(lower)
                .filter(part -> part.length() > 1 && !Words.FUNCTION.has(part))
                .forEach(parts::add);
        parts.add(lower.split("=", -1)[0]);
        return new Candidate(new Workaround(text), SPELLING.matcher(text).replaceAll(""), parts, null);
    }

    static Candidate of(Mention.Version version) {
        var text = "use " + version.component() + " " + version.version();
        return new Candidate(new Workaround(text), text, Set.of(version.component()), version);
    }

    boolean isMove() {
        return version != null;
    }

    /** One is the other, perhaps inside a longer command line. */
    boolean sameAs(Candidate other) {
        return key.equals(other.key)
                || (!isMove() && !other.isMove() && (holds(key, other.key) || holds(other.key, key)));
    }

    boolean isQuotedIn(String quote) {
        return quote.contains(version == null ? key : version.version());
    }

    /** How many of the clause's words belong to this. */
    long overlap(Clause clause) {
        return clause.tokens().stream()
                .map(Candidate::wordOf)
                .filter(parts::contains)
                .count();
    }

    private static String wordOf(Token token) {
        return switch (token.mention()) {
            case Mention.Setting snippet -> snippet.text().toLowerCase(Locale.ROOT);
            case Mention.Name name -> name.component();
            case null, default -> token.word();
        };
    }

    private static boolean holds(String whole, String part) {
        int at = whole.indexOf(part);
        int end = at + part.length();
        return at >= 0
                && part.length() >= SHORTEST_INSIDE_ANOTHER
                && !whole.startsWith("remove ")
                && (at == 0 || " -=".indexOf(whole.charAt(at - 1)) >= 0)
                && (end == whole.length() || whole.charAt(end) == ' ');
    }
}
