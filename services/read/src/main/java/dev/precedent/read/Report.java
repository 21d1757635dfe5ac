package dev.precedent.read;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.precedent.cli.client.Json;
import dev.precedent.cli.terminal.SafeText;
import dev.precedent.cli.terminal.Shell;
import dev.precedent.cli.terminal.Style;
import dev.precedent.domain.fact.Component;
import dev.precedent.domain.fact.Finding;
import dev.precedent.domain.fact.Observation;
import dev.precedent.domain.fact.Platform;
import dev.precedent.domain.fact.Span;
import dev.precedent.domain.issue.Discussion;
import dev.precedent.domain.knowledge.Knowledge;
import dev.precedent.reader.catalog.Catalog;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Each fact of one thread, with the line and the words it came from. */
record Report(Discussion discussion, List<Finding> findings) {
    private static final ObjectMapper MAPPER =
            new ObjectMapper().setDefaultPropertyInclusion(JsonInclude.Include.NON_NULL);
    private static final String ROW = "%-14s%s";
    private static final int LONGEST_EXCERPT = 160;
    private static final Comparator<Span> IN_ORDER = Comparator.comparingInt(Span::post)
            .thenComparing(span -> !span.inTitle())
            .thenComparingInt(Span::start);

    JsonNode json() {
        var report = Json.object().put("title", discussion.title());
        var facts = report.putArray("facts");
        for (var finding : ordered()) {
            var span = finding.span();
            facts.addObject()
                    .put("line", line(span))
                    .put("words", source(span).substring(span.start(), span.end()))
                    .<ObjectNode>set("span", MAPPER.valueToTree(span))
                    .set("claim", MAPPER.valueToTree(finding.claim()));
        }
        return report;
    }

    void print(Shell shell) {
        if (!discussion.title().isEmpty()) {
            shell.say(Style.HEADING, SafeText.oneLine(discussion.title()));
        }
        for (var finding : ordered()) {
            var wording = Wording.of(finding.claim());
            shell.say(Style.of(wording.label()), ROW.formatted(wording.label(), SafeText.oneLine(wording.text())));
            excerpts(finding).forEach(excerpt -> shell.say(Style.QUIET, ROW.formatted("", excerpt)));
        }
        for (var workaround : Knowledge.of(discussion, findings).workarounds()) {
            var state = workaround.state().id();
            shell.say(Style.of(state), ROW.formatted("workaround", SafeText.oneLine(workaround.text()) + ": " + state));
        }
        shell.say(findings.isEmpty() ? "No facts were read.\n" : "");
    }

    private List<Finding> ordered() {
        return findings.stream()
                .sorted(Comparator.comparing(Finding::span, IN_ORDER))
                .toList();
    }

    /** A configuration may be gathered from a whole log, so each line that first shows one of its parts is quoted. */
    private Stream<String> excerpts(Finding finding) {
        var span = finding.span();
        var lines = source(span).substring(span.start(), span.end()).split("\n", -1);
        var shown = new TreeSet<>(List.of(0));
        if (finding.claim() instanceof Observation seen) {
            var parts = Stream.concat(
                    seen.configuration().components().stream()
                            .map(Component::version)
                            .filter(Objects::nonNull),
                    seen.configuration().platforms().stream().map(Platform::name));
            var keys = Stream.of(lines).map(Catalog::key).toList();
            parts.map(Catalog::key)
                    .forEach(part -> IntStream.range(0, lines.length)
                            .filter(index -> keys.get(index).contains(part))
                            .findFirst()
                            .ifPresent(shown::add));
        }
        int first = line(span);
        return shown.stream()
                .map(index -> place(span, first + index) + ": " + shortened(SafeText.oneLine(lines[index])));
    }

    private String place(Span span, int line) {
        if (span.inTitle()) {
            return "title";
        }
        var author =
                SafeText.oneLine(discussion.posts().get(span.post()).author().name());
        return (discussion.posts().size() > 1 ? "post " + span.post() + " by " + author + ", " : "") + "line " + line;
    }

    private int line(Span span) {
        return 1
                + (int) source(span)
                        .chars()
                        .limit(span.start())
                        .filter(c -> c == '\n')
                        .count();
    }

    private String source(Span span) {
        return span.inTitle()
                ? discussion.title()
                : discussion.posts().get(span.post()).body();
    }

    private static String shortened(String line) {
        return line.length() <= LONGEST_EXCERPT ? line : line.substring(0, LONGEST_EXCERPT) + "…";
    }
}
