package dev.precedent.store.state;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.precedent.domain.issue.Author;
import dev.precedent.domain.issue.Post;
import dev.precedent.store.sql.StoredJson;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A post's row. The body is not copied: it stays in the erasable text of the event that holds it. */
record StoredPost(
        @JsonProperty("ref") @Nullable String ref,
        @JsonProperty("author") Author author,
        @JsonProperty("createdAt") Instant createdAt,
        @JsonProperty("editedAt") @Nullable Instant editedAt,
        @JsonProperty("deleted") boolean deleted,
        @JsonProperty("upstreamDigest") @Nullable String upstreamDigest) {
    static final String SELECT = "select p.*, t.strings from posts p join texts t on t.position = p.text_position ";

    static StoredPost of(Post post) {
        return new StoredPost(
                post.ref(), post.author(), post.createdAt(), post.editedAt(), post.deleted(), post.upstreamDigest());
    }

    static Post read(ResultSet row) throws SQLException {
        var post = StoredJson.read(row.getBytes("post"), StoredPost.class);
        var body = post.deleted ? "" : StoredJson.read(row.getBytes("strings"), String[].class)[0];
        return new Post(
                row.getInt("number"),
                post.ref,
                post.author,
                body,
                post.createdAt,
                post.editedAt,
                post.deleted,
                row.getLong("text_position"),
                post.upstreamDigest);
    }
}
