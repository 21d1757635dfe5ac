package dev.precedent.domain.fact;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.precedent.domain.Named;
import org.jspecify.annotations.Nullable;

/** A piece of software, under its catalog name. */
public record Component(
        @JsonProperty("name") String name,
        @JsonProperty("version") @Nullable String version,
        @JsonProperty("origin") @Nullable Origin origin) {
    public Component(String name, @Nullable String version) {
        this(name, version, null);
    }

    /** Who built it: one version can fail from one build and work from another. */
    public enum Origin implements Named {
        VENDOR("vendor"),
        SELF_BUILT("self-built"),
        BUNDLED("bundled");

        private final String id;

        Origin(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }

    /** Such as {@code ucx@1.16.0}. */
    public String label() {
        return version == null ? name : name + "@" + version;
    }
}
