package dev.precedent.reader.text;

import dev.precedent.reader.catalog.DataFile;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The word lists of words.txt, which says what each is for. */
public enum Words {
    SPOKEN,
    UNFINISHED,
    OPENER,
    PREPOSITION,
    AUXILIARY,
    BEFORE_NOUN,
    BEFORE_PLURAL,
    BEFORE_SYSTEM,
    FUNCTION,
    COMMON,
    ABBREVIATION,
    UNIT,
    NOT_SOFTWARE,
    BEFORE_VERSION,
    JOINS_VERSION,
    AFTER_VERSION,
    VERDICT,
    BOUND,
    DESCRIPTIVE,
    BRANCH,
    BEFORE_BRANCH,
    AROUND_BRANCH,
    DEVICE,
    COMPILER,
    MODULE_CLASS,
    COMPANION,
    ADD_ON,
    EXTENSION,
    MONTH,
    DATED,
    NIGHTLY,
    VALUE,
    COMMAND,
    LAUNCHER,
    PASSES_VARIABLE,
    JOB_SHAPE,
    DIAGNOSTIC,
    INSPECTOR,
    ERROR,
    PLEASANT,
    UNPLEASANT;

    public static final DataFile FILE = DataFile.bundled(Words.class, "words.txt");
    private static final Map<String, Set<Words>> LISTS_BY_WORD = load();

    public boolean has(String word) {
        var lists = LISTS_BY_WORD.get(word);
        return lists != null && lists.contains(this);
    }

    public List<String> all() {
        return LISTS_BY_WORD.keySet().stream().filter(this::has).toList();
    }

    /** Whether this is an English word, and so no evidence of a name. */
    public static boolean everyday(String word) {
        return FUNCTION.has(word)
                || COMMON.has(word)
                || (word.length() > 5 && (word.endsWith("ing") || word.endsWith("ed") || word.endsWith("ly")))
                || word.endsWith("tion")
                || word.endsWith("tions");
    }

    public static String lower(String text, int start, int end) {
        return text.substring(start, end).toLowerCase(Locale.ROOT);
    }

    /** A word itself or, where it ends in {@code +}, its regular forms: fail, fails, failed, failing. */
    public static List<String> forms(String entry) {
        if (entry.length() < 3 || !entry.endsWith("+")) {
            return List.of(entry);
        }
        var base = entry.substring(0, entry.length() - 1);
        var cut = base.substring(0, base.length() - 1);
        var doubled = base + base.charAt(base.length() - 1);
        if (base.endsWith("e")) {
            return List.of(base, base + "s", base + "d", cut + "ing");
        }
        if (base.endsWith("y") && "aeou".indexOf(cut.charAt(cut.length() - 1)) < 0) {
            return List.of(base, cut + "ies", cut + "ied", base + "ing");
        }
        return List.of(base, base + "s", base + "es", base + "ed", base + "ing", doubled + "ed", doubled + "ing");
    }

    private static Map<String, Set<Words>> load() {
        var lists = new HashMap<String, Set<Words>>();
        for (var entry : FILE.entries()) {
            var list = valueOf(entry.constant());
            for (var written : entry.text().split(" +", -1)) {
                forms(written)
                        .forEach(word -> lists.computeIfAbsent(word, key -> EnumSet.noneOf(Words.class))
                                .add(list));
            }
        }
        return lists;
    }
}
