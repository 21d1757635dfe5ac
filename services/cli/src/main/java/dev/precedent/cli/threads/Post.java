package dev.precedent.cli.threads;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.precedent.cli.client.Json;

/** The fields that a thread and a comment share. A setter given nothing leaves its field out. */
public class Post {
    private final ObjectNode json;

    public Post(ObjectNode json) {
        this.json = json;
    }

    public static Post comment(String ref) {
        return new Post(Json.object()).text("ref", ref);
    }

    public final ObjectNode json() {
        return json;
    }

    public final Post text(String field, String value) {
        if (!value.isBlank()) {
            json.put(field, value.strip());
        }
        return this;
    }

    public final Post author(String name) {
        return text("author", name);
    }

    public final Post body(String text) {
        json.put("body", text.replace("\r\n", "\n").stripTrailing());
        return this;
    }

    /** Sets the times from any spelling that needs no option to be understood. */
    public final Post times(String created, String updated) {
        return text("created", Times.EXACT.iso(created)).text("updated", Times.EXACT.iso(updated));
    }

    public final Post maintainer(boolean is) {
        return text("role", is ? "maintainer" : "");
    }

    public final Post confidential(boolean is) {
        if (is) {
            json.put("confidential", true);
        }
        return this;
    }

    public final boolean hasText() {
        return !json.path("body").asText("").isBlank();
    }
}
