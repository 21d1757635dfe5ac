package dev.precedent.reader.workaround;

import dev.precedent.domain.fact.Workaround;
import dev.precedent.reader.language.Clause;
import dev.precedent.reader.mention.Mention;
import dev.precedent.reader.mention.Token;
import dev.precedent.reader.text.Words;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Something that may get around the fault: a setting, or a move to another version.
 *
 * @param key equal for two spellings of one thing
 * @param parts the words by which people refer to it later: "pt2pt" for {@code --mca osc pt2pt}
 */
record Candidate(
        Workaround workaround,
        String key,
        Set<String> parts,
        Mention.@Nullable Version version) {
    private static final Pattern BETWEEN_PARTS = Pattern.compile("[^A-Za-z0-9]++");
    private static final Pattern NOT_TYPED = Pattern.compile("^-{1,2}(?:env=|D)?|[\"']");

    static Candidate of(Mention.Setting setting) {
        var text = setting.text().replaceFirst("^--env=", "");
        var lower = text.toLowerCase(Locale.ROOT);
        var parts = BETWEEN_PARTS.splitAsStream(lower).filter(part -> part.length() > 2 && !Words.FUNCTION.has(part)).collect(Collectors.toSet());
        parts.add(lower.split("=", -1)[0]);
        return new Candidate(new Workaround(text), NOT_TYPED.matcher(text).replaceAll(""), parts, null);
    }

    static Candidate of(Mention.Version version) {
        var text = "use " + version.component() + " " + version.version();
        return new Candidate(new Workaround(text), text, Set.of(), version);
    }

    /** Whether a setting is of a kind that never remedies anything. */
    static boolean inert(Mention.Setting setting) {
        var name = setting.text().split("[= ]", -1)[0];
        if (Words.JOB_SHAPE.has(name) || (name.startsWith("-") && Words.JOB_SHAPE.has(name.replaceFirst("\\d++$", "")))) {
            return true;
        }
        var named = setting.form() == Mention.Form.OPTION ? setting.text().split("=", -1)[0] : name;
        return BETWEEN_PARTS.splitAsStream(named.toLowerCase(Locale.ROOT)).anyMatch(Words.DIAGNOSTIC::has)
                && !named.contains("no-") && !named.contains("disable");
    }

    /** One is the other, perhaps inside a longer command line. */
    boolean sameAs(Candidate other) {
        return key.equals(other.key) || (version == null && other.version == null && (holds(key, other.key) || holds(other.key, key)));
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
        return at >= 0 && part.length() > 5 && (at == 0 || " -=".indexOf(whole.charAt(at - 1)) >= 0) && (end == whole.length() || whole.charAt(end) == ' ');
    }
}
