package dev.precedent.reader.mention;

import dev.precedent.domain.fact.Platform;
import dev.precedent.reader.catalog.Catalog;
import dev.precedent.reader.text.Words;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Recognises the name of a component or platform at a token. */
record Names(Catalog catalog, Owners owners) {
    /** More than this make a hash or a host, not a name. */
    private static final int MOST_DIGITS = 3;

    private static final Pattern COUNTED = Pattern.compile("(?:\\d++x)?(\\w+?)s?");
    private static final Pattern MODEL_NUMBER = Pattern.compile("\\d.*");
    private static final int LONGEST_IN_TOKENS = 9;

    /** Either a component or a platform. {@code next} is the index of the token after it. */
    record Found(@Nullable String component, @Nullable Platform platform, int next) {}

    /** The longest name that the catalog or the thread knows. */
    @Nullable
    Found known(Tokens tokens, int index) {
        Found longest = null;
        var key = "";
        var project = owners.projectKey();
        for (int at = index; at < index + LONGEST_IN_TOKENS; at++) {
            if (at > index && tokens.joins(at, "-")) {
                continue;
            }
            if (at == index + 1
                    && !tokens.at(at).glued()
                    && tokens.written(index, at).equals("a")) {
                break;
            }
            if (!tokens.isWord(at) && !tokens.isNumber(at) && !(at > index && tokens.joins(at, "./"))) {
                break;
            }
            var word = (tokens.hasV(at) ? "v" : "") + tokens.at(at).word();
            key = key.concat(word.indexOf('_') < 0 ? word : Catalog.key(word));
            if (!catalog.beginsName(key) && !project.startsWith(key)) {
                break;
            }
            var component = key.equals(project) ? owners.project() : catalog.knownComponent(key);
            var platform = catalog.writtenPlatform(key, tokens.written(index, at + 1));
            // "python 3" is Python at version 3, although "python3" is a name.
            boolean swallowsVersion = component != null && longest != null && tokens.isNumber(at);
            if ((component != null || platform != null) && !swallowsVersion) {
                longest = new Found(component, platform, at + 1);
            }
        }
        return longest != null ? longest : withinWord(tokens, index);
    }

    /** The index after a hyphenated name such as maven-compiler-plugin, or a dotted one. */
    static int compoundEnd(Tokens tokens, int index) {
        int end = index + 1;
        while (end - index < 2 * LONGEST_IN_TOKENS
                && tokens.joins(end, "-")
                && tokens.isWord(end + 1)
                && !Words.BRANCH.has(tokens.at(end + 1).word())) {
            end += 2;
        }
        int dotted = end;
        while (dotted - index < 2 * LONGEST_IN_TOKENS && tokens.joins(dotted, ".") && tokens.isWord(dotted + 1)) {
            dotted += 2;
        }
        return dotted > end && isModule(tokens, dotted) ? dotted : end;
    }

    /** A module such as Plots.jl or ti.map 2.3.1, and not a file or a property. */
    private static boolean isModule(Tokens tokens, int end) {
        var last = tokens.at(end - 1).word();
        return last.equals("jl")
                || (!Words.EXTENSION.has(last)
                        && tokens.isNumber(end)
                        && tokens.dots(end) == 2
                        && !tokens.at(end).glued());
    }

    /** What the catalog does not know, if it could be a name at all. */
    @Nullable
    String unknown(Tokens tokens, int index, int end) {
        var name = tokens.written(index, end).toLowerCase(Locale.ROOT);
        boolean word = end == index + 1
                ? Words.everyday(name)
                        || isDevice(name)
                        || Words.NOT_SOFTWARE.has(name)
                        || Words.MONTH.has(name)
                        || Words.UNIT.has(name)
                : name.endsWith("ed")
                        || (!name.contains(".")
                                && Words.everyday(tokens.at(index).word())
                                && Words.everyday(tokens.at(end - 1).word()));
        return word
                        || name.length() < 2
                        || name.length() > 60
                        || name.chars().filter(Character::isDigit).count() > MOST_DIGITS
                        || !Lexer.isLetter(name.charAt(0))
                ? null
                : catalog.component(name.replaceAll("^apache-|[-_]version$", ""));
    }

    /** With or without a model's number: iphone, iphone4s. */
    static boolean isDevice(String word) {
        return Words.DEVICE.has(MODEL_NUMBER.matcher(word).replaceFirst(""));
    }

    /** The first half of a word such as darwin_arm64. */
    @Nullable
    Platform systemBefore(String word) {
        var first = word.substring(0, Math.max(0, word.indexOf('_')));
        var platform = catalog.writtenPlatform(first, first);
        return platform != null && platform.kind() == Platform.Kind.OS ? platform : null;
    }

    /** A platform inside a longer word: rocky9, linux_amd64, V100s, 8xH100. */
    private @Nullable Found withinWord(Tokens tokens, int index) {
        var word = tokens.at(index).word();
        if (isAllLetters(word)) {
            return null;
        }
        var last = catalog.writtenPlatform(word.substring(word.lastIndexOf('_') + 1), word);
        if (word.endsWith("_x86_64") || (last != null && last.kind() == Platform.Kind.ARCH)) {
            return new Found(null, last == null ? catalog.platform("x86_64") : last, index + 1);
        }
        var counted = COUNTED.matcher(word);
        var single = word.length() > 3 && word.chars().anyMatch(Character::isDigit) && counted.matches()
                ? catalog.writtenPlatform(counted.group(1), word)
                : null;
        if (single != null && single.kind() == Platform.Kind.GPU) {
            return new Found(null, single, index + 1);
        }
        int letters = word.length();
        while (letters > 0 && Lexer.isDigit(word.charAt(letters - 1))) {
            letters--;
        }
        if (letters == word.length()) {
            return null;
        }
        var platform = catalog.writtenPlatform(word.substring(0, letters), word);
        return platform != null && platform.kind() == Platform.Kind.OS ? new Found(null, platform, index + 1) : null;
    }

    private static boolean isAllLetters(String word) {
        for (int at = 0; at < word.length(); at++) {
            if (word.charAt(at) < 'a') {
                return false;
            }
        }
        return true;
    }
}
