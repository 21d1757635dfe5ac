package dev.precedent.application.imports;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.precedent.application.input.ComponentInput;
import dev.precedent.application.input.ConfigurationInput;
import dev.precedent.application.input.Input;
import dev.precedent.application.input.StatusInput;
import dev.precedent.domain.Refusal;
import dev.precedent.domain.command.ImportedThread;
import dev.precedent.domain.event.Event;
import dev.precedent.domain.fact.Claim;
import dev.precedent.domain.fact.Configuration;
import dev.precedent.domain.fact.Fix;
import dev.precedent.domain.fact.Observation;
import dev.precedent.domain.fact.Outcome;
import dev.precedent.domain.fact.Reference;
import dev.precedent.domain.fact.Vocabulary;
import dev.precedent.domain.issue.Author;
import dev.precedent.domain.issue.Status;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One line of the thread format, before it is checked. */
record ThreadLine(
        @Nullable String project,
        @Nullable Object ref,
        @Nullable Integer number,
        @Nullable String url,
        @Nullable String title,
        @Nullable String body,
        @Nullable String author,
        @Nullable String role,
        @Nullable String created,
        @Nullable String updated,
        @Nullable Boolean confidential,
        @Nullable StatusInput status,
        @Nullable List<String> labels,
        @Nullable List<String> assignees,
        @Nullable ConfigurationInput environment,
        @JsonProperty("fixed_in") @Nullable List<ComponentInput> fixedIn,
        @JsonProperty("duplicate_of") @Nullable List<Original> duplicateOf,
        @Nullable List<CommentLine> comments) {
    /** Leaves room above it for issues that are filed here. */
    private static final int HIGHEST_KEPT_NUMBER = 1_000_000_000;

    record Original(@Nullable String project, @Nullable Object ref) {}

    record CommentLine(
            @Nullable Object ref,
            @Nullable String author,
            @Nullable String role,
            @Nullable String body,
            @Nullable String created,
            @Nullable String updated,
            @Nullable Boolean deleted,
            @Nullable Boolean confidential) {}

    boolean isConfidential() {
        return Boolean.TRUE.equals(confidential);
    }

    long confidentialComments() {
        return comments == null
                ? 0
                : comments.stream()
                        .filter(c -> c != null && Boolean.TRUE.equals(c.confidential))
                        .count();
    }

    ImportedThread resolve(Vocabulary vocabulary, boolean withConfidentialComments) {
        var key = Input.projectKey("project", project);
        boolean titled = title != null && !title.isBlank();
        var origin = new Event.Origin(ref("ref", ref), Input.url("url", url), Input.time("updated", updated));
        var originals = Input.each(
                "duplicate_of", duplicateOf, (field, original) -> Input.within(field, () -> reference(original, key)));
        var given = status;
        var resolved = given == null ? null : Input.within("status", () -> given.resolve(vocabulary));
        if (resolved == null && originals.stream().anyMatch(original -> key.equals(original.project()))) {
            resolved = Status.of(Status.State.DUPLICATE);
        }
        return new ImportedThread(
                key,
                origin,
                number != null && number > 0 && number <= HIGHEST_KEPT_NUMBER ? number : null,
                titled ? Input.title(title) : null,
                body == null ? null : Input.body("body", body),
                author(author, role),
                Input.time("created", created),
                Input.names("labels", labels),
                Input.names("assignees", assignees),
                resolved,
                given == null ? null : Input.time("status.changed", given.changed()),
                resolveComments(withConfidentialComments),
                Stream.concat(versionClaims(vocabulary).stream(), originals.stream())
                        .toList());
    }

    private List<ImportedThread.Comment> resolveComments(boolean withConfidential) {
        var resolved = new LinkedHashMap<String, ImportedThread.Comment>();
        for (int i = 0; comments != null && i < comments.size(); i++) {
            var field = "comments[" + i + "]";
            var line = Input.required(field, comments.get(i));
            var place = "#" + (i + 1);
            var comment = Input.within(
                    field,
                    () -> new ImportedThread.Comment(
                            line.ref == null ? place : ref("ref", line.ref),
                            author(line.author, line.role),
                            Input.body("body", Objects.requireNonNullElse(line.body, "")),
                            Input.time("created", line.created),
                            Input.time("updated", line.updated),
                            // One that was public before and is confidential now is taken down.
                            Boolean.TRUE.equals(line.deleted)
                                    || (!withConfidential && Boolean.TRUE.equals(line.confidential))));
            if (resolved.put(comment.ref(), comment) != null) {
                throw Refusal.invalid(field + ".ref", "is also the ref of an earlier comment");
            }
        }
        return List.copyOf(resolved.values());
    }

    private List<Claim> versionClaims(Vocabulary vocabulary) {
        var claims = new ArrayList<Claim>();
        var given = environment;
        var configuration =
                given == null ? Configuration.EMPTY : Input.within("environment", () -> given.resolve(vocabulary));
        if (!configuration.namesNothing()) {
            claims.add(new Observation(Outcome.FAILS, configuration, null));
        }
        claims.addAll(Input.each("fixed_in", fixedIn, (field, input) -> {
            var component = input.resolve(field, vocabulary);
            return new Fix(component.name(), null, null, Input.required(field + ".version", component.version()));
        }));
        return claims;
    }

    private static Reference reference(Original original, String ownProject) {
        var project = original.project == null ? ownProject : Input.projectKey("project", original.project);
        return new Reference(Reference.Relation.DUPLICATE_OF, project, ref("ref", original.ref), null);
    }

    private static String ref(String field, @Nullable Object value) {
        if (value != null && !(value instanceof String || value instanceof Integer || value instanceof Long)) {
            throw Refusal.invalid(field, "must be a string");
        }
        return Input.name(field, Objects.toString(value, null));
    }

    private static Author author(@Nullable String name, @Nullable String role) {
        return new Author(
                Objects.requireNonNullElse(Input.optionalName("author", name), "unknown"),
                "maintainer".equalsIgnoreCase(role));
    }
}
