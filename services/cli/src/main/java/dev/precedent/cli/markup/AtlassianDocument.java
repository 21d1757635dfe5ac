package dev.precedent.cli.markup;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.cli.client.Json;
import java.time.Instant;
import java.util.ArrayList;
import java.util.stream.Collectors;

/** The Atlassian Document Format, in which version 3 of Jira's API gives text. Unknown nodes keep their text. */
public final class AtlassianDocument {
    private AtlassianDocument() {}

    public static String toMarkdown(JsonNode node) {
        JsonNode attributes = node.path("attrs");
        return switch (Json.text(node, "type")) {
            case "text" -> marked(node);
            case "hardBreak" -> "\n";
            case "rule" -> "---";
            case "mention", "emoji", "status" -> Json.text(attributes, "text", "shortName");
            case "inlineCard", "blockCard", "embedCard" -> Json.text(attributes, "url");
            case "date" ->
                Instant.ofEpochMilli(attributes.path("timestamp").asLong())
                        .toString()
                        .substring(0, 10);
            case "paragraph" -> children(node, "");
            case "heading" ->
                "#".repeat(Math.clamp(attributes.path("level").asInt(1), 1, 6)) + " " + children(node, "");
            case "codeBlock" ->
                Markdown.fenced(
                        children(node, ""), Json.text(attributes, "language").replaceAll("[^\\w+#-]", ""));
            case "blockquote" -> Markdown.quoted(children(node, "\n\n"));
            case "bulletList", "taskList", "decisionList" -> list(node, "- ");
            case "orderedList" -> list(node, "1. ");
            case "taskItem" -> (Json.text(attributes, "state").equals("DONE") ? "[x] " : "[ ] ") + children(node, "");
            case "decisionItem" -> children(node, "");
            case "listItem" -> children(node, "\n");
            case "table" -> table(node);
            case "tableRow" -> "| " + children(node, " | ") + " |";
            case "tableHeader", "tableCell" ->
                children(node, " ").replace("\n", " ").replace("|", "\\|");
            default -> children(node, "\n\n");
        };
    }

    private static String children(JsonNode node, String separator) {
        return node.path("content")
                .valueStream()
                .map(AtlassianDocument::toMarkdown)
                .collect(Collectors.joining(separator));
    }

    private static String marked(JsonNode node) {
        String text = Json.text(node, "text");
        for (JsonNode mark : node.path("marks")) {
            String href = Json.text(mark.path("attrs"), "href");
            text = switch (Json.text(mark, "type")) {
                case "code" -> Markdown.code(text);
                case "strong" -> text.equals(text.strip()) ? "**" + text + "**" : text;
                case "strike" -> "~~" + text + "~~";
                case "link" -> href.equals(text) ? text : "[" + text + "](" + href + ")";
                default -> text;
            };
        }
        return text;
    }

    private static String list(JsonNode node, String marker) {
        return node.path("content")
                .valueStream()
                .map(item -> marker + toMarkdown(item).replace("\n", "\n" + " ".repeat(marker.length())))
                .collect(Collectors.joining("\n"));
    }

    private static String table(JsonNode node) {
        var rows = new ArrayList<String>();
        for (JsonNode row : node.path("content")) {
            rows.add(toMarkdown(row));
            if (rows.size() == 1) {
                rows.add(Markdown.tableRule(row.path("content").size()));
            }
        }
        return String.join("\n", rows);
    }
}
