package dev.precedent.application.issue;

import dev.precedent.domain.fact.Fix;
import dev.precedent.domain.fact.Link;
import dev.precedent.domain.fact.Reference;
import dev.precedent.domain.fact.Signature;
import dev.precedent.domain.issue.Occurrences;
import dev.precedent.domain.knowledge.Evidence;
import dev.precedent.domain.knowledge.Issue;
import dev.precedent.domain.knowledge.Knowledge;
import dev.precedent.domain.knowledge.Knowledge.ObservationEntry;
import dev.precedent.domain.knowledge.Knowledge.PlatformEntry;
import dev.precedent.domain.knowledge.Knowledge.VersionEntry;
import dev.precedent.domain.knowledge.Knowledge.WorkaroundEntry;
import dev.precedent.domain.verdict.Flag;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An issue as one caller may see it.
 *
 * @param revision its ETag, without the quotes
 * @param position of its last event
 */
public record IssueView(
        String project,
        int number,
        @Nullable String ref,
        @Nullable String url,
        String title,
        String body,
        String author,
        List<String> labels,
        List<String> assignees,
        Instant createdAt,
        Instant updatedAt,
        int commentCount,
        long revision,
        long position,
        StatusView status,
        @Nullable StatusView suggestedStatus,
        List<Flag> flags,
        List<VersionEntry> versions,
        List<PlatformEntry> platforms,
        List<ObservationEntry> observations,
        List<WorkaroundEntry> workarounds,
        List<SignatureView> signatures,
        List<QuestionView> openQuestions,
        List<FixView> fixes,
        List<ReferenceView> references,
        List<LinkView> links,
        @Nullable Occurrences occurrences) {

    public record SignatureView(
            Signature.Kind kind,
            String message,
            List<String> frames,
            List<String> codes,
            String fingerprint,
            boolean distinctive,
            List<Evidence> evidence) {
        public static SignatureView of(Knowledge.Backed<Signature> backed) {
            var s = backed.claim();
            return new SignatureView(
                    s.kind(), s.message(), s.frames(), s.codes(), s.fingerprint(), s.distinctive(), backed.evidence());
        }
    }

    public record QuestionView(String text, List<Evidence> evidence) {}

    public record FixView(
            String component,
            @Nullable String branch,
            @Nullable String introduced,
            @Nullable String fixed,
            List<Evidence> evidence) {
        static FixView of(Knowledge.Backed<Fix> backed) {
            var fix = backed.claim();
            return new FixView(fix.component(), fix.branch(), fix.introduced(), fix.fixed(), backed.evidence());
        }
    }

    public record ReferenceView(
            Reference.Relation relation,
            @Nullable String project,
            String ref,
            @Nullable String url,
            List<Evidence> evidence) {
        static ReferenceView of(Knowledge.Backed<Reference> backed) {
            var other = backed.claim();
            return new ReferenceView(other.relation(), other.project(), other.ref(), other.url(), backed.evidence());
        }
    }

    /** The issue at the other end, with what is known there. */
    public record LinkView(
            Link.Kind kind,
            boolean incoming,
            String project,
            int number,
            @Nullable String ref,
            String title,
            StatusView status,
            List<WorkaroundEntry> workarounds,
            List<VersionEntry> versions,
            List<PlatformEntry> platforms,
            List<Evidence> evidence) {
        static LinkView of(Knowledge.Backed<Link> backed, Issue other) {
            var link = backed.claim();
            var known = link.kind() == Link.Kind.UNRELATED ? Knowledge.of(List.of()) : other.knowledge();
            return new LinkView(
                    link.kind(),
                    link.incoming(),
                    link.issue().project(),
                    link.issue().number(),
                    other.head().ref(),
                    other.title(),
                    StatusView.of(other),
                    known.workarounds(),
                    known.versions(),
                    known.platforms(),
                    backed.evidence());
        }
    }
}
