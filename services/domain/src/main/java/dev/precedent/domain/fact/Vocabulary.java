package dev.precedent.domain.fact;

import java.util.Set;

/** Resolves the names that people type to those that facts use. */
public interface Vocabulary {
    /** The catalog name for an alias, such as {@code pytorch} for "Torch"; an unknown name in lower case. */
    String component(String name);

    /** The catalog entry for an alias, such as {@code aarch64} for "ARM64"; an unknown name is a machine. */
    Platform platform(String name);

    /** The platform and every family it belongs to: zen3, epyc, x86_64. */
    Set<String> families(String platform);
}
