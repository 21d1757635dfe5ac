package dev.precedent.domain.issue;

import dev.precedent.domain.fact.Fact;
import java.util.List;
import java.util.Optional;

/** An issue's stored posts and facts, fetched only when a decision asks for them. Ranges include both ends. */
public interface Rows {
    /** For an issue that has no stored rows. */
    Rows NONE = new Rows() {
        @Override
        public List<Post> posts(int from, int to) {
            return List.of();
        }

        @Override
        public List<Fact> facts(int fromPost, int toPost) {
            return List.of();
        }

        @Override
        public Optional<Fact> fact(long id) {
            return Optional.empty();
        }
    };

    List<Post> posts(int from, int to);

    List<Fact> facts(int fromPost, int toPost);

    Optional<Fact> fact(long id);
}
