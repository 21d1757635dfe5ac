package dev.precedent.domain.fact;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.precedent.domain.Named;

/** Hardware, an operating system or a named machine, under its catalog name. */
public record Platform(
        @JsonProperty("name") String name,
        @JsonProperty("kind") Kind kind) {
    /** A name that the catalog does not know is taken for a machine. */
    public enum Kind implements Named {
        ARCH("arch"),
        CPU("cpu"),
        GPU("gpu"),
        FABRIC("fabric"),
        OS("os"),
        SYSTEM("system"),
        MACHINE("machine");

        private final String id;

        Kind(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }
}
