package dev.precedent.domain.knowledge;

import dev.precedent.domain.fact.Claim;
import dev.precedent.domain.fact.Conclusion;
import dev.precedent.domain.fact.Configuration;
import dev.precedent.domain.fact.Fact;
import dev.precedent.domain.fact.Finding;
import dev.precedent.domain.fact.Fix;
import dev.precedent.domain.fact.Link;
import dev.precedent.domain.fact.Outcome;
import dev.precedent.domain.fact.Platform;
import dev.precedent.domain.fact.Question;
import dev.precedent.domain.fact.Reference;
import dev.precedent.domain.fact.Signature;
import dev.precedent.domain.fact.Trial;
import dev.precedent.domain.issue.Discussion;
import dev.precedent.domain.issue.Post;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What an issue's standing facts add up to. Each entry lists its first and its latest pieces of evidence. */
public record Knowledge(
        List<VersionEntry> versions,
        List<PlatformEntry> platforms,
        List<ObservationEntry> observations,
        List<WorkaroundEntry> workarounds,
        List<Backed<Signature>> signatures,
        List<Backed<Question>> openQuestions,
        List<Backed<Reference>> references,
        List<Backed<Fix>> fixes,
        List<Backed<Link>> links,
        @Nullable Backed<Conclusion> conclusion) {

    public record VersionEntry(String component, @Nullable String version, Verdict outcome, List<Evidence> evidence) {}

    public record PlatformEntry(String name, Platform.Kind kind, Verdict outcome, List<Evidence> evidence) {}

    /** One configuration, with the number of failure reports that came from it. */
    public record ObservationEntry(
            Outcome outcome,
            Configuration configuration,
            @Nullable String symptom,
            long occurrences,
            List<Evidence> evidence) {}

    /** {@code trials} holds each person's latest word. */
    public record WorkaroundEntry(
            String id, String text, Standing state, List<TrialEntry> trials, List<Evidence> evidence) {}

    public record TrialEntry(
            String author,
            Trial.Result outcome,
            Configuration configuration,
            @Nullable String note,
            Evidence evidence) {}

    public record Backed<C extends Claim>(C claim, List<Evidence> evidence) {}

    public static Knowledge of(Collection<Fact> facts) {
        return new Tally(facts).knowledge();
    }

    /** What the reader's findings would add up to, for a discussion that is not stored. */
    public static Knowledge of(Discussion discussion, List<Finding> findings) {
        var posts = discussion.posts().stream().collect(Collectors.toMap(Post::number, post -> post));
        var facts = new ArrayList<Fact>();
        for (var finding : findings) {
            var post = Objects.requireNonNull(posts.get(finding.span().post()));
            long id = facts.size() + 1L;
            facts.add(new Fact(
                    id,
                    id,
                    finding.claim(),
                    finding.span(),
                    post.author(),
                    post.createdAt(),
                    false,
                    0,
                    false,
                    false,
                    List.of()));
        }
        return of(facts);
    }
}
