package dev.precedent.bench.reading;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.precedent.domain.issue.Author;
import dev.precedent.domain.issue.Discussion;
import dev.precedent.domain.issue.Post;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One line of a file of cases: a thread, and what a reader should find in it.
 *
 * @param fault whether it is about one; null where only its facts say so
 */
record LabelledThread(
        String id,
        String project,
        String title,
        List<Written> posts,
        Labels expect,
        @Nullable Boolean fault) {
    record Written(String author, @Nullable String role, String body) {}

    record Labels(
            List<List<String>> affected,
            List<List<String>> unaffected,
            List<String> platforms,
            List<Remedy> workarounds,
            @Nullable String resolution) {
        boolean hasRuns() {
            return !(affected.isEmpty() && unaffected.isEmpty() && platforms.isEmpty() && workarounds.isEmpty());
        }

        /** The label of the workaround with this text. */
        Optional<Remedy> remedyIn(String text) {
            return workarounds.stream()
                    .filter(remedy -> text.contains(remedy.match()))
                    .max(Comparator.comparingInt(remedy -> remedy.match().length()));
        }
    }

    /** {@code match} is some part of the workaround's text. */
    record Remedy(String match, String state) {}

    static List<LabelledThread> in(Path file) throws IOException {
        var reader = new ObjectMapper()
                .readerFor(LabelledThread.class)
                .without(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
        try (var lines = reader.<LabelledThread>readValues(file.toFile())) {
            return lines.readAll();
        }
    }

    Discussion discussion() {
        var numbered = IntStream.range(0, posts.size()).mapToObj(number -> {
            var post = posts.get(number);
            return Post.unsaved(number, new Author(post.author(), "maintainer".equals(post.role())), post.body());
        });
        return new Discussion(project, title, numbered.toList());
    }
}
