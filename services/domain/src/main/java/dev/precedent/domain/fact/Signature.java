package dev.precedent.domain.fact;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.precedent.domain.Named;
import java.util.List;

/**
 * A failure as a log shows it, without what varies between runs.
 *
 * @param frames function names, innermost first
 * @param codes the small numbers that tell faults apart, such as {@code errno=14}
 * @param fingerprint begins with the version of the algorithm that made it
 * @param distinctive whether two logs with this fingerprint are almost surely one fault
 */
public record Signature(
        @JsonProperty("kind") Kind kind,
        @JsonProperty("message") String message,
        @JsonProperty("frames") List<String> frames,
        @JsonProperty("codes") List<String> codes,
        @JsonProperty("fingerprint") String fingerprint,
        @JsonProperty("distinctive") boolean distinctive)
        implements Claim {
    /** How the failure showed itself. */
    public enum Kind implements Named {
        ASSERTION("assertion"),
        CRASH("crash"),
        EXCEPTION("exception"),
        PANIC("panic"),
        ERROR("error"),
        HANG("hang");

        private final String id;

        Kind(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }

    @Override
    public String key() {
        return "signature:" + fingerprint;
    }
}
