package dev.precedent.application.intake;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.precedent.application.access.Caller;
import dev.precedent.application.issue.IssueCache;
import dev.precedent.application.match.MatchHit;
import dev.precedent.application.match.MatchPage;
import dev.precedent.application.match.Matches;
import dev.precedent.domain.Refusal;
import dev.precedent.domain.fact.Signature;
import dev.precedent.domain.issue.IssueKey;
import dev.precedent.reader.signature.SignatureReader;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;

/** The issues that resemble a reported failure. A report is filed without them while the index is unavailable. */
final class Lookalikes {
    private static final int ASKED = 30;
    private static final int KEPT = 5;

    /** Matching lists hits however weak. Below this score they would only distract from a build's result. */
    private static final double LEAST_RELATED = 0.05;

    /** A change of rights or an erasure makes a new key. */
    private record Asked(IssueKey issue, String identity, long accessVersion, long stateVersion) {}

    private final Matches matches;
    private final IssueCache issues;
    private final SignatureReader signatures = new SignatureReader();

    /** A failure that every job reports is matched once in a while, and not once a job. */
    private final Cache<Asked, List<MatchHit>> recent = Caffeine.newBuilder()
            .maximumSize(1_000)
            .expireAfterWrite(Duration.ofSeconds(30))
            .executor(Runnable::run)
            .build();

    Lookalikes(Matches matches, IssueCache issues) {
        this.matches = matches;
        this.issues = issues;
    }

    List<MatchHit> ofNew(Caller caller, Occurrence occurrence) {
        var input = new Matches.MatchInput(occurrence.title(), occurrence.body(), occurrence.project(), null, ASKED);
        return orNone(() -> matches.match(caller, input));
    }

    List<MatchHit> relatedTo(Caller caller, IssueKey known) {
        var mark = caller.mark();
        var asked = new Asked(known, caller.identity().id(), mark.accessVersion(), mark.stateVersion());
        return recent.get(
                asked, key -> elsewhere(known.project(), orNone(() -> matches.duplicates(caller, known, ASKED))));
    }

    static List<MatchHit> elsewhere(String project, List<MatchHit> hits) {
        return hits.stream()
                .filter(hit -> !hit.project().equals(project) && (hit.likely() || hit.score() >= LEAST_RELATED))
                .limit(KEPT)
                .toList();
    }

    /**
     * The project's issues whose opening post shows the signature when read now. Their stored facts lack it if they
     * were filed a moment ago, or last read by an older fingerprint algorithm.
     */
    List<IssueKey> showing(Signature signature, String project, List<MatchHit> hits) {
        return hits.stream()
                .filter(hit -> hit.project().equals(project))
                .limit(KEPT)
                .map(hit -> new IssueKey(project, hit.number()))
                .filter(key -> signatures.read(issues.get(key).posts().getFirst()).stream()
                        .anyMatch(finding -> finding.claim().key().equals(signature.key())))
                .toList();
    }

    private static List<MatchHit> orNone(Supplier<MatchPage> question) {
        try {
            return question.get().items();
        } catch (Refusal refusal) {
            if (refusal.kind() != Refusal.Kind.UNAVAILABLE) {
                throw refusal;
            }
            return List.of();
        }
    }
}
