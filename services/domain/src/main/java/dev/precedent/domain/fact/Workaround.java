package dev.precedent.domain.fact;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.precedent.domain.Digests;
import java.util.regex.Pattern;

/** A proposed way around the fault, in the form one would type: {@code UCX_TLS=rc,sm}. */
public record Workaround(@JsonProperty("text") String text) implements Claim {
    private static final Pattern SPACE = Pattern.compile("\\s+");

    /** The same for every mention of this workaround, in any post. */
    public String id() {
        return Digests.sha256(SPACE.matcher(text.strip()).replaceAll(" ")).substring(0, 12);
    }

    @Override
    public String key() {
        return "workaround:" + id();
    }
}
