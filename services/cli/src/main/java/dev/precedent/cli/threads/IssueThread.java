package dev.precedent.cli.threads;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.precedent.cli.client.Json;
import java.util.List;

/** One issue on its way into the thread format, which schemas/thread.schema.json describes. */
public final class IssueThread extends Post {
    /** Holds hints for the step that joins records; it is removed before the thread is sent. */
    public static final String HINTS = "$hints";

    private final SourceId id;

    public IssueThread(SourceId id, ObjectNode json) {
        super(json);
        this.id = id;
    }

    /** Starts a thread that goes, unless the user says otherwise, into the project named after its source. */
    public IssueThread(SourceId id, String projectName) {
        this(id, Json.object().put("ref", id.ref()));
        text("project", ProjectKeys.from(projectName));
    }

    public SourceId id() {
        return id;
    }

    public IssueThread number(String number) {
        if (number.matches("[1-9]\\d{0,8}")) {
            json().put("number", Integer.parseInt(number));
        }
        return this;
    }

    public IssueThread title(String title) {
        text("title", title);
        return this;
    }

    /** Sets a list even when it is empty, since that is how the last label is removed. */
    public IssueThread list(String field, List<String> values) {
        ArrayNode list = json().putArray(field);
        values.stream()
                .map(String::strip)
                .filter(value -> !value.isEmpty())
                .distinct()
                .forEach(list::add);
        return this;
    }

    public IssueThread status(Status status, String changed) {
        new Post(json().putObject("status"))
                .text("state", status.state())
                .text("reason", status.reason())
                .text("changed", Times.EXACT.iso(changed));
        return this;
    }

    /** Adds a comment unless it has no text, as those that only mark a change or an attachment do. */
    public IssueThread add(Post comment) {
        if (comment.hasText()) {
            json().withArrayProperty("comments").add(comment.json());
        }
        return this;
    }

    public IssueThread duplicateOf(SourceId original, String projectName) {
        json().withArrayProperty("duplicate_of")
                .addObject()
                .put("project", ProjectKeys.from(projectName))
                .put("ref", original.ref())
                .put(HINTS, original.scope());
        return this;
    }

    public IssueThread affects(List<String> versions) {
        for (String version : versions) {
            VersionNames.parse(version)
                    .ifPresent(found -> json().withObjectProperty("environment")
                            .withArrayProperty("components")
                            .add(found));
        }
        return this;
    }

    public IssueThread platforms(String... names) {
        for (String name : names) {
            if (!name.strip().matches("(?i)|all|any|other|pc|none|unspecified|unknown|n/a|-+")) {
                json().withObjectProperty("environment")
                        .withArrayProperty("platforms")
                        .add(name.strip());
            }
        }
        return this;
    }

    /** Call after the status is set: on an issue that was not fixed, these versions are only a plan. */
    public IssueThread fixedIn(List<String> versions) {
        if (state().equals(Status.FIXED.state())) {
            for (String version : versions) {
                VersionNames.parse(version)
                        .ifPresent(found -> json().withArrayProperty("fixed_in").add(found));
            }
        }
        return this;
    }

    public String state() {
        return json().path("status").path("state").asText("");
    }

    public ObjectNode hints() {
        return json().withObjectProperty(HINTS);
    }
}
