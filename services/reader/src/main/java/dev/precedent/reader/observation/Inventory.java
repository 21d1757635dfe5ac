package dev.precedent.reader.observation;

import dev.precedent.domain.fact.Component;
import dev.precedent.reader.catalog.Catalog;
import dev.precedent.reader.text.Words;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Rewrites a pasted list of software so that it names just what is in use, each part as {@code name/version}. */
final class Inventory {
    private static final String NUMBER = "R?\\d[\\w.+-]{0,60}+";

    private static final List<Map.Entry<Pattern, String>> REWRITES = List.of(
            // Lmod's modules that are no longer loaded, and a requirement that is commented out.
            rewrite("(?m)^Inactive Modules:\\s*+(?:\\d++\\).*+\\s*+)*+", ""),
            rewrite("(?m)^ {0,8}# ?[\\w.-]{1,80}+==.*+", ""),
            // What Lmod and Gradle have replaced.
            rewrite("(?<!\\S)[\\w.+-]{1,80}+/" + NUMBER + " [-=]> ", ""),
            rewrite(":" + NUMBER + " -> (?=\\d)", ":"),
            // $LOADEDMODULES
            rewrite("(/" + NUMBER + "):(?=[\\w.+-]{1,80}+/)", "$1\n"),
            // dpkg's list, and the lock files of Cargo, Poetry and uv.
            rewrite("(?m)^ii ++([\\w.+-]++)(?::(\\w++))? ++(?:\\d:)?(" + NUMBER + ").*+", "$1/$3 $2"),
            rewrite("(?m)^name = \"([\\w.-]++)\"\\s++version = \"(" + NUMBER + ")\"", "$1/$2"),
            // A wheel's CUDA, and the machine that a library was configured on.
            rewrite("(?<=\\d)\\+cu(\\d\\d)(\\d)\\b", "\ncuda/$1.$2"),
            rewrite("(?m)^#? ?(?i:configured with):.{0,2000}?--(?:build|host)=(\\w++)-.*+", "$1"));

    /** A module in folders, such as openmpi/gcc/64/4.1.5. */
    private static final Pattern NESTED_MODULE =
            Pattern.compile("(?<![^\\s)])((?:(?:[A-Za-z][\\w.+-]{0,60}+|32|64)/){2,6}+)(" + NUMBER + ")(?!/)");

    /** In a post such a version could be any number, so the readers of posts leave it: gromacs/2024, foss/2023a. */
    private static final Pattern UNDOTTED_MODULE =
            Pattern.compile("(?<![^\\s)])(?<!\\bnot )([A-Za-z][\\w+-]{1,60}+)/(R?\\d{1,4}+[a-z]?)(?![\\w./])");

    private Inventory() {}

    static Stream<Component> undotted(String plain, Catalog catalog) {
        return UNDOTTED_MODULE
                .matcher(plain)
                .results()
                .filter(module -> catalog.writtenPlatform(Catalog.key(module.group(1)), module.group(1)) == null)
                .map(module -> new Component(catalog.component(module.group(1)), module.group(2)));
    }

    static String plain(String pasted, Catalog catalog) {
        var text = pasted;
        for (var rewrite : REWRITES) {
            text = rewrite.getKey().matcher(text).replaceAll(rewrite.getValue());
        }
        return NESTED_MODULE.matcher(text).replaceAll(module -> Matcher.quoteReplacement(flat(module, catalog)));
    }

    private static Map.Entry<Pattern, String> rewrite(String from, String to) {
        return Map.entry(Pattern.compile(from), to);
    }

    /** The version is that of the first known folder that is no compiler. Folders with versions of their own stay. */
    private static String flat(MatchResult module, Catalog catalog) {
        var folders = List.of(module.group(1).split("/"));
        var known = IntStream.range(0, folders.size())
                .mapToObj(at -> component(folders, at, catalog))
                .filter(name -> !name.isEmpty())
                .toList();
        var owner = known.stream()
                .filter(name -> !Words.COMPILER.has(name))
                .findFirst()
                .or(() -> folders.stream()
                        .filter(folder -> isSoftware(folder, catalog))
                        .findFirst())
                .or(() -> known.reversed().stream().findFirst())
                .orElse(folders.getLast());
        var versioned = folders.stream().filter(folder -> folder.contains(".")).toList();
        return owner + "/" + module.group(2) + (versioned.isEmpty() ? "" : " " + String.join(" ", versioned));
    }

    /** Two folders may make one name, as intel/mpi does. Empty if it is unknown. */
    private static String component(List<String> folders, int at, Catalog catalog) {
        var joined = at + 1 < folders.size()
                ? catalog.knownComponent(Catalog.key(folders.get(at) + folders.get(at + 1)))
                : null;
        var name = joined != null ? joined : catalog.knownComponent(Catalog.key(folders.get(at)));
        return name == null ? "" : name;
    }

    /** As against a heading such as "compiler" or "tools". */
    private static boolean isSoftware(String folder, Catalog catalog) {
        var name = catalog.component(folder);
        return folder.chars().noneMatch(Character::isDigit)
                && !Words.everyday(name)
                && !Words.MODULE_CLASS.has(name)
                && !Words.COMPILER.has(name);
    }
}
