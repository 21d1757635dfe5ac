package dev.precedent.reader.mention;

import dev.precedent.reader.catalog.DataFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The lines of tools.txt: what well-known programs print about versions, and what only looks like it. */
final class ToolOutputs {
    static final DataFile FILE = DataFile.bundled(ToolOutputs.class, "tools.txt");
    private static final int INSPECTED = 600;
    private static final String NUMBER =
            "v?(?<version>\\d++(?:\\.\\d++)++(?:-?(?:rc|a|b)\\d++|\\.Final|\\.RELEASE|_\\d++)?)";
    private static final Map<String, List<Rule>> BY_WORD = load();

    private ToolOutputs() {}

    /** {@code meaning} is a component, or one of the starred words that tools.txt explains. */
    record Rule(String meaning, Pattern pattern) {}

    record Match(String meaning, Matcher found) {}

    /** The rules that match a line. Only those filed under one of its words are tried. */
    static List<Match> in(Tokens line) {
        var matches = new ArrayList<Match>(0);
        var tried = new ArrayList<Rule>(0);
        for (var token : line.list()) {
            for (var rule : BY_WORD.getOrDefault(token.word(), List.of())) {
                if (!tried.contains(rule)) {
                    tried.add(rule);
                    int start = line.at(0).start();
                    int end = Math.min(line.list().getLast().end(), start + INSPECTED);
                    var found = rule.pattern().matcher(line.text()).region(start, end);
                    if (found.find()) {
                        matches.add(new Match(rule.meaning(), found));
                    }
                }
            }
        }
        return matches;
    }

    private static Map<String, List<Rule>> load() {
        var rules = new HashMap<String, List<Rule>>();
        for (var entry : FILE.entries()) {
            var fields = entry.text().split(" +", 3);
            var rule = new Rule(fields[1], Pattern.compile(fields[2].replace("<number>", NUMBER)));
            for (var word : fields[0].split("\\|", -1)) {
                rules.computeIfAbsent(word, key -> new ArrayList<>()).add(rule);
            }
        }
        return rules;
    }
}
