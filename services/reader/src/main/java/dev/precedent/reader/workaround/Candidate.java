package dev.precedent.reader.workaround;

import dev.precedent.domain.fact.Workaround;
import dev.precedent.reader.language.Clause;
import dev.precedent.reader.language.Cue;
import dev.precedent.reader.learning.Features;
import dev.precedent.reader.mention.Mention;
import dev.precedent.reader.mention.Token;
import dev.precedent.reader.text.Slips;
import dev.precedent.reader.text.Words;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Something that may get around the fault: a setting, or a move to another version.
 *
 * @param key equal for two spellings of one thing
 * @param parts the stems of the words by which people refer to it later: "pt2pt" for {@code --mca osc pt2pt}
 */
record Candidate(Workaround workaround, Kind kind, String key, Set<String> parts, Mention.@Nullable Version version) {
    private static final int SHORTEST_INSIDE_ANOTHER = 6;
    private static final Pattern PART = Pattern.compile("[A-Za-z0-9][A-Z0-9]*+[a-z0-9]*+");
    private static final Pattern SPELLING = Pattern.compile("^-{1,2}D?|[\"']");
    private static final Pattern DISTINCTIVE = Pattern.compile(String.join(
            "|",
            "[A-Z][A-Z0-9_]{1,60}+\\w*+[= ]",
            "[A-Za-z]\\w*?(?:[._-]|[a-z][A-Z])[\\w.*-]++(?: ?=|: [a-z0-9])",
            "(?:--|\\+\\+)[a-z]|-[A-Za-z][\\w-]{3}|-D\\w|-O\\d|-mca |-o \\S+=",
            "[a-z][\\w.-]*+ (?:[a-z-]\\S*+ ?){1,4}$"));
    private static final Pattern VARIABLE = Pattern.compile("[A-Z][A-Z0-9]*+(?:_\\w*+)?=");
    private static final Pattern LETTER_OPTION = Pattern.compile("-[A-Za-z]\\d?(?: |$)");
    private static final Pattern IDENTIFIER = Pattern.compile("[^ =(]++(?:\\(\\))?");
    private static final List<String> REMOVING = List.of("remov", "delet", "wipin", "wiped", "clear");

    enum Kind {
        VARIABLE,
        PROPERTY,
        OPTION,
        LETTER_OPTION,
        COMMAND,
        CODE,
        IDENTIFIER,
        REMOVAL,
        MOVE
    }

    /**
     * @param removed the advice is to leave the setting out
     * @param before the word before it, without which a bare name might read as the opposite advice
     */
    static Candidate of(Mention.Setting setting, boolean removed, String before) {
        var typed = setting.text().replaceFirst("^--env=", "");
        var text = removed ? "remove " + typed : typed;
        var parts = new LinkedHashSet<String>();
        for (var found = PART.matcher(text); found.find(); ) {
            var part = found.group().toLowerCase(Locale.ROOT);
            if (part.length() > 1 && !Words.FUNCTION.has(part)) {
                parts.add(Features.stem(part));
            }
        }
        if (text.startsWith("rm ")) {
            parts.addAll(REMOVING);
        }
        var kind = removed ? Kind.REMOVAL : kindOf(setting.form(), text);
        var advice = kind == Kind.IDENTIFIER && before.startsWith("disabl") ? "disable " + text : text;
        return new Candidate(
                new Workaround(advice), kind, SPELLING.matcher(text).replaceAll(""), parts, null);
    }

    static Candidate of(Mention.Version version) {
        var text = "use " + version.component() + " " + version.version();
        return new Candidate(new Workaround(text), Kind.MOVE, text, Set.of(), version);
    }

    private static Kind kindOf(Mention.Form form, String text) {
        return switch (form) {
            case ASSIGNMENT -> VARIABLE.matcher(text).lookingAt() ? Kind.VARIABLE : Kind.PROPERTY;
            case OPTION -> LETTER_OPTION.matcher(text).lookingAt() ? Kind.LETTER_OPTION : Kind.OPTION;
            case COMMAND -> Kind.COMMAND;
            case SNIPPET -> IDENTIFIER.matcher(text).matches() ? Kind.IDENTIFIER : Kind.CODE;
        };
    }

    /** Whether its very shape says that it is a setting: FOO_BAR=1, a.b=c, --long-option or a known command. */
    boolean isDistinctive() {
        return kind == Kind.COMMAND
                || (kind != Kind.IDENTIFIER
                        && DISTINCTIVE.matcher(workaround.text()).lookingAt());
    }

    boolean isMove() {
        return version != null;
    }

    /** One is the other, perhaps inside a longer command line. */
    boolean sameAs(Candidate other) {
        return key.equals(other.key)
                || (!isMove() && !other.isMove() && (holds(key, other.key) || holds(other.key, key)));
    }

    /** Whether this is a misspelling of the other's name. */
    boolean isSlipFor(Candidate other) {
        return !isMove()
                && Slips.differSlightly(key.split("=", -1)[0], other.key.split("=", -1)[0]);
    }

    /** Whether the other has this one's value, and a slip in its name. */
    boolean isMiscopiedAs(Candidate other) {
        int value = key.indexOf('=');
        return value >= SHORTEST_INSIDE_ANOTHER && other.key.endsWith(key.substring(value)) && isSlipFor(other);
    }

    /** Whether a title has this variable's or property's name, and so is about it. */
    boolean isNamedIn(String title) {
        int equals = key.indexOf('=');
        return equals >= SHORTEST_INSIDE_ANOTHER && title.contains(key.substring(0, equals));
    }

    boolean isQuotedIn(String quote) {
        return quote.contains(version == null ? key : version.version());
    }

    /** Whether the clause speaks of something of this kind: "the variable", "the downgrade". */
    boolean isCalledBy(Clause clause) {
        if (isMove() || !clause.has(Cue.ABOUT_SETTING)) {
            return isMove() && clause.has(Cue.ABOUT_VERSION) && !clause.has(Cue.ABOUT_SETTING);
        }
        if (clause.has(Cue.ABOUT_VARIABLE)) {
            return kind == Kind.VARIABLE;
        }
        if (clause.has(Cue.ABOUT_OPTION)) {
            return workaround.text().startsWith("-");
        }
        return clause.hasWord("command") == (kind == Kind.COMMAND || kind == Kind.CODE);
    }

    /** How many of the clause's words belong to this. */
    long overlap(Clause clause) {
        long shared = 0;
        for (var token : clause.tokens()) {
            shared += switch (token.mention()) {
                case Mention.Setting snippet -> key.contains(snippet.text()) ? 2 : 0;
                case Mention.Name name -> version != null && version.component().equals(name.component()) ? 1 : 0;
                case null, default -> parts.contains(Features.stem(token.word())) ? 1 : 0;
            };
        }
        return shared;
    }

    /** The stems of a clause's telling words. */
    static Set<String> contentOf(Clause clause) {
        var stems = new HashSet<String>();
        for (int at = clause.from(); at < clause.to(); at++) {
            var token = clause.sentence().tokens().get(at);
            if (token.kind() == Token.Kind.WORD
                    && !Words.FUNCTION.has(token.word())
                    && !clause.sentence().isCued(at)) {
                stems.add(Features.stem(token));
            }
        }
        return stems;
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
