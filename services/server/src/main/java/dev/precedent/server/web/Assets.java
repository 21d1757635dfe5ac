package dev.precedent.server.web;

import dev.precedent.domain.Digests;
import io.quarkus.qute.TemplateExtension;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/** Addresses for the style sheets and scripts. Browsers cache them, so each changes with its content. */
final class Assets {
    private static final Map<String, String> ADDRESSES = new ConcurrentHashMap<>();

    private Assets() {}

    @TemplateExtension(namespace = "assets")
    static String at(String path) {
        return ADDRESSES.computeIfAbsent(path, Assets::versioned);
    }

    private static String versioned(String path) {
        try (var content =
                Objects.requireNonNull(Assets.class.getResourceAsStream("/META-INF/resources" + path), path)) {
            return path + "?v=" + Digests.sha256(content.readAllBytes()).substring(0, 10);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
