package dev.precedent.search.index;

import dev.precedent.domain.issue.IssueKey;
import dev.precedent.domain.issue.Status;
import dev.precedent.domain.knowledge.Issue;
import dev.precedent.domain.knowledge.Standing;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a list shows of an issue. It is kept in the index, so a hit costs no database call.
 *
 * @param status without the configuration that it covers
 * @param lead how the opening post begins, as plain text on one line
 */
public record Card(
        long id,
        IssueKey key,
        @Nullable String ref,
        String title,
        Status status,
        boolean statusWasRead,
        List<Remedy> workarounds,
        List<String> labels,
        String author,
        Instant createdAt,
        Instant updatedAt,
        int commentCount,
        String lead) {

    /** A workaround without its trials and evidence. */
    public record Remedy(String id, String text, Standing state) {}

    static Card of(Issue issue, String lead) {
        var head = issue.head();
        var status = issue.status();
        return new Card(
                head.id(),
                head.key(),
                head.ref(),
                issue.title(),
                new Status(status.state(), status.reason(), status.reopenWhen(), null),
                issue.statusWasRead(),
                issue.knowledge().workarounds().stream()
                        .map(entry -> new Remedy(entry.id(), entry.text(), entry.state()))
                        .toList(),
                head.summary().labels(),
                head.author().name(),
                head.createdAt(),
                head.progress().updatedAt(),
                head.progress().comments(),
                lead);
    }
}
