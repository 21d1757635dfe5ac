package dev.precedent.harness;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.http.HttpHeaders;

/** What the service answered. */
public record Reply(int status, HttpHeaders headers, String text) {
    public JsonNode json() {
        return Api.parse(text);
    }

    /** The JSON of a success. Anything else throws. */
    public JsonNode ok() {
        if (status >= 300) {
            throw new IllegalStateException(status + " " + text);
        }
        return json();
    }

    public String header(String name) {
        return headers.firstValue(name).orElse("");
    }
}
