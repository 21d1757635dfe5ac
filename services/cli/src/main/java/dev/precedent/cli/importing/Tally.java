package dev.precedent.cli.importing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.precedent.cli.client.Json;
import dev.precedent.cli.terminal.Exit;
import dev.precedent.cli.terminal.SafeText;
import dev.precedent.cli.terminal.Shell;
import dev.precedent.cli.terminal.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** What an import or a round of sync did. Rejections are printed as they happen. */
public final class Tally {
    private static final List<String> COUNTS = List.of("created", "updated", "unchanged", "comments", "events");

    private final Shell shell;
    private final boolean dryRun;
    private final Map<String, Long> counts = new HashMap<>();
    private final Map<String, Long> skipped = new TreeMap<>();
    private final Set<String> projects = new TreeSet<>();
    private final ArrayNode rejected = Json.array();

    public Tally(Shell shell, boolean dryRun) {
        this.shell = shell;
        this.dryRun = dryRun;
    }

    boolean isDryRun() {
        return dryRun;
    }

    void add(JsonNode answer) {
        COUNTS.forEach(name -> counts.merge(name, answer.path(name).asLong(), Long::sum));
    }

    void wentInto(String project) {
        projects.add(project);
    }

    public void skip(String kind) {
        skipped.merge(kind, 1L, Long::sum);
    }

    public void reject(String place, String reason) {
        rejected.addObject().put("place", place).put("reason", reason);
        shell.warn("rejected " + SafeText.oneLine(place + ": " + reason));
    }

    void masked(String place, JsonNode kinds) {
        shell.warn("masked "
                + SafeText.oneLine(
                        place + ": " + kinds.valueStream().map(JsonNode::asText).collect(Collectors.joining(", "))));
    }

    public Exit exit() {
        return rejected.isEmpty() ? Exit.OK : Exit.REFUSED;
    }

    public boolean isQuiet() {
        return count("events") == 0 && rejected.isEmpty();
    }

    public int rejections() {
        return rejected.size();
    }

    public boolean hasSkipped() {
        return !skipped.isEmpty();
    }

    public long issues() {
        return count("created") + count("updated") + count("unchanged");
    }

    public ObjectNode json() {
        ObjectNode json = Json.object().put("dryRun", dryRun);
        projects.forEach(json.putArray("projects")::add);
        COUNTS.forEach(name -> json.put(name, count(name)));
        skipped.forEach(json.putObject("skipped")::put);
        return json.set("rejected", rejected);
    }

    public String summary() {
        var text = new StringBuilder(dryRun ? "Dry run, nothing was changed. Would import " : "Imported ")
                .append(Words.count(issues(), "issue"));
        if (!projects.isEmpty()) {
            text.append(" into ")
                    .append(
                            projects.size() > 6
                                    ? Words.count(projects.size(), "project")
                                    : String.join(", ", projects));
        }
        text.append(": " + count("created") + " new, " + count("updated") + " updated, " + count("unchanged")
                        + " unchanged; ")
                .append(Words.count(count("comments"), "new comment") + ", " + Words.count(count("events"), "event")
                        + ".");
        if (!skipped.isEmpty()) {
            text.append(skipped.entrySet().stream()
                    .map(kind -> Words.count(kind.getValue(), kind.getKey()))
                    .collect(Collectors.joining(", ", "\nLeft out: ", ".")));
        }
        if (!rejected.isEmpty()) {
            text.append("\n" + rejected.size()
                    + " rejected, as listed above. Nothing is imported twice, so a second try is safe.");
        }
        return text.toString();
    }

    private long count(String name) {
        return counts.getOrDefault(name, 0L);
    }
}
