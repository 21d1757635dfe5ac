package dev.precedent.server.web.issue;

import dev.precedent.application.issue.Threads;
import dev.precedent.domain.knowledge.Evidence;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One piece of evidence, as a page shows it.
 *
 * @param quote null for a fact that was stated directly
 */
public record Source(Evidence evidence, String reading, Threads.@Nullable Quote quote, boolean correctable) {
    static List<Source> of(IssuePage page, Subject subject) {
        return subject.evidence().stream()
                .distinct()
                .map(evidence -> {
                    var quote = Optional.ofNullable(evidence.span())
                            .flatMap(page.thread()::quote)
                            .orElse(null);
                    boolean imported = quote != null && quote.post().imported();
                    return new Source(
                            evidence, subject.reading(evidence), quote, page.mayChange(evidence.author(), imported));
                })
                .toList();
    }
}
