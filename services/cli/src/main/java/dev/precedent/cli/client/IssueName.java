package dev.precedent.cli.client;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.cli.terminal.Exit;
import dev.precedent.cli.terminal.Failure;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An issue as people write it: ucx#12. */
public record IssueName(String project, int number) {
    public static final String HELP = "PROJECT#NUMBER, the address of its page, or an imported Jira key.";

    private static final Pattern NUMBERED =
            Pattern.compile("(?:https?://.*/projects/)?([A-Za-z0-9][\\w.-]*)(?:#|/|/issues/)(\\d{1,9})(?:[/#?].*)?");
    private static final Pattern JIRA_KEY = Pattern.compile("([A-Z][A-Z0-9_]*)-\\d+");

    public static IssueName of(JsonNode issue) {
        return new IssueName(Json.text(issue, "project"), issue.path("number").asInt());
    }

    public static IssueName resolve(String text, Api api) {
        Matcher numbered = NUMBERED.matcher(text.strip());
        if (numbered.matches()) {
            return new IssueName(numbered.group(1).toLowerCase(Locale.ROOT), Integer.parseInt(numbered.group(2)));
        }
        Matcher key = JIRA_KEY.matcher(text.strip());
        if (!key.matches()) {
            throw Failure.usage('"' + text + "\" names no issue; write it like ucx#12");
        }
        JsonNode found = api.byRef(key.group(1).toLowerCase(Locale.ROOT), key.group());
        if (found.isMissingNode()) {
            throw new Failure(
                    Exit.NOT_FOUND,
                    "no issue was imported as " + text + " into a project of that name; write it like ucx#12");
        }
        return of(found);
    }

    /** Its path in the API, and its page on the server. */
    public String path() {
        return "/projects/" + project + "/issues/" + number;
    }

    @Override
    public String toString() {
        return project + "#" + number;
    }
}
