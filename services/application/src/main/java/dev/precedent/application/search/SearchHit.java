package dev.precedent.application.search;

import dev.precedent.application.issue.StatusView;
import dev.precedent.search.index.Card;
import dev.precedent.search.query.Results;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An issue that a search found. Its status and workarounds come without their evidence. */
public record SearchHit(
        String project,
        int number,
        @Nullable String ref,
        String title,
        StatusView status,
        List<Card.Remedy> workarounds,
        List<String> labels,
        String author,
        Instant createdAt,
        Instant updatedAt,
        int commentCount,
        Results.Highlight highlight) {

    static SearchHit of(Results.Hit hit) {
        var card = hit.card();
        var status = card.status();
        var basis = card.statusWasRead() ? StatusView.Basis.READ : StatusView.Basis.DECLARED;
        return new SearchHit(
                card.key().project(),
                card.key().number(),
                card.ref(),
                card.title(),
                new StatusView(status.state(), status.reason(), status.reopenWhen(), null, basis, List.of()),
                card.workarounds(),
                card.labels(),
                card.author(),
                card.createdAt(),
                card.updatedAt(),
                card.commentCount(),
                hit.highlight());
    }
}
