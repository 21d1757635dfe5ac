package dev.precedent.reader.catalog;

import dev.precedent.domain.Digests;
import dev.precedent.domain.Named;
import dev.precedent.domain.fact.Platform;
import dev.precedent.domain.fact.Vocabulary;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The components and platforms known by name, with their aliases and families. Immutable. */
public final class Catalog implements Vocabulary {
    private static final String COMPONENTS = "components.txt";
    private static final String PLATFORMS = "platforms.txt";
    private static final Catalog BUNDLED = new Catalog(List.of(), List.of());

    private final Map<String, String> components = new HashMap<>();
    private final Map<String, Spelling> platforms = new HashMap<>();
    private final Map<String, Set<String>> parents = new HashMap<>();
    private final Set<String> beginnings = new HashSet<>();
    private final String digest;

    /** {@code exactly} is the only spelling that counts in a post: null for any, empty for none. */
    private record Spelling(Platform platform, @Nullable String exactly) {}

    private Catalog(List<DataFile> siteComponents, List<DataFile> sitePlatforms) {
        var componentFiles = withBundled(COMPONENTS, siteComponents);
        var platformFiles = withBundled(PLATFORMS, sitePlatforms);
        componentFiles.forEach(file -> file.entries().forEach(this::addComponent));
        platformFiles.forEach(file -> file.entries().forEach(this::addPlatform));
        digest = Digests.sha256(Stream.concat(componentFiles.stream(), platformFiles.stream())
                .flatMap(file -> file.entries().stream())
                .map(entry -> entry.section() + " " + entry.text())
                .collect(Collectors.joining("\n")));
    }

    public static Catalog bundled() {
        return BUNDLED;
    }

    /**
     * The bundled catalog plus the folder's components.txt and platforms.txt, whose entries win.
     *
     * @throws IllegalArgumentException naming the file and line of a malformed entry, or a missing folder
     */
    public static Catalog extendedBy(Path siteFolder) {
        if (!Files.isDirectory(siteFolder)) {
            throw new IllegalArgumentException("the catalog folder " + siteFolder + " does not exist");
        }
        return new Catalog(
                List.of(DataFile.optional(siteFolder.resolve(COMPONENTS))),
                List.of(DataFile.optional(siteFolder.resolve(PLATFORMS))));
    }

    /** What is left of a name when case, spaces, hyphens and underscores are set aside. */
    public static String key(String name) {
        var key = new StringBuilder(name.length());
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            if (c != ' ' && c != '-' && c != '_') {
                key.append(Character.toLowerCase(c));
            }
        }
        return key.toString();
    }

    @Override
    public String component(String name) {
        return components.getOrDefault(key(name), name.strip().toLowerCase(Locale.ROOT));
    }

    @Override
    public Platform platform(String name) {
        var known = platforms.get(key(name));
        return known != null
                ? known.platform()
                : new Platform(name.strip().toLowerCase(Locale.ROOT), Platform.Kind.MACHINE);
    }

    @Override
    public Set<String> families(String platform) {
        var all = new LinkedHashSet<String>();
        var waiting = new ArrayDeque<>(List.of(platform));
        while (!waiting.isEmpty()) {
            var name = platform(waiting.remove()).name();
            if (all.add(name)) {
                waiting.addAll(parents.getOrDefault(name, Set.of()));
            }
        }
        return all;
    }

    /** The component with this {@link #key}, if there is one. */
    public @Nullable String knownComponent(String key) {
        return components.get(key);
    }

    /** The platform that these words of a post name, if they do. */
    public @Nullable Platform writtenPlatform(String key, String written) {
        var known = platforms.get(key);
        return known != null && (known.exactly() == null || known.exactly().equals(written)) ? known.platform() : null;
    }

    /** Whether some name's key is or begins so. One look-up rules out most words. */
    public boolean beginsName(String key) {
        return beginnings.contains(key);
    }

    /** Changes whenever an entry does. */
    public String digest() {
        return digest;
    }

    private static List<DataFile> withBundled(String name, List<DataFile> site) {
        return Stream.concat(Stream.of(DataFile.bundled(Catalog.class, name)), site.stream())
                .toList();
    }

    private void addComponent(DataFile.Entry entry) {
        var parts = entry.text().split(":", 2);
        var name = name(parts[0], entry);
        spellings(name, parts).forEach(alias -> components.put(register(alias), name));
    }

    private void addPlatform(DataFile.Entry entry) {
        var kind = Named.parse(Platform.Kind.class, entry.section().toLowerCase(Locale.ROOT))
                .orElseThrow(() -> entry.error(
                        "a platform must stand under [arch], [cpu], [gpu], [fabric], [os], [system] or [machine]"));
        var parts = entry.text().split(":", 2);
        var lineage = parts[0].split("<", 2);
        var marked = lineage[0].strip();
        var platform = new Platform(name(unmarked(marked), entry), kind);
        if (lineage.length > 1) {
            parents.computeIfAbsent(platform.name(), name -> new LinkedHashSet<>())
                    .addAll(DataFile.items(lineage[1]));
        }
        for (var alias : spellings(marked, parts)) {
            var exactly = alias.startsWith("=") ? unmarked(alias) : alias.startsWith("~") ? "" : null;
            platforms.put(register(unmarked(alias)), new Spelling(platform, exactly));
        }
    }

    private static String unmarked(String alias) {
        return alias.startsWith("=") || alias.startsWith("~") ? alias.substring(1) : alias;
    }

    private static String name(String written, DataFile.Entry entry) {
        var name = written.strip().toLowerCase(Locale.ROOT);
        if (key(name).isEmpty() || name.chars().anyMatch(c -> c == ',' || Character.isWhitespace(c))) {
            throw entry.error("expected a name without spaces or commas, then ':' and any aliases");
        }
        return name;
    }

    private static List<String> spellings(String name, String[] parts) {
        var all = new ArrayList<>(List.of(name));
        if (parts.length > 1) {
            all.addAll(DataFile.items(parts[1]));
        }
        return all;
    }

    private String register(String alias) {
        var key = key(alias);
        for (int end = 1; end <= key.length(); end++) {
            beginnings.add(key.substring(0, end));
        }
        return key;
    }
}
