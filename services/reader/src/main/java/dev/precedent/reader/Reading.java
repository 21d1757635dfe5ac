package dev.precedent.reader;

import dev.precedent.domain.fact.Finding;
import dev.precedent.domain.fact.Signature;
import dev.precedent.domain.issue.Discussion;
import dev.precedent.domain.issue.Post;
import dev.precedent.reader.catalog.Catalog;
import dev.precedent.reader.ending.EndingReader;
import dev.precedent.reader.followup.QuestionReader;
import dev.precedent.reader.followup.ReferenceReader;
import dev.precedent.reader.language.Clause;
import dev.precedent.reader.language.Passage;
import dev.precedent.reader.mention.MentionFinder;
import dev.precedent.reader.observation.ObservationReader;
import dev.precedent.reader.observation.Reports;
import dev.precedent.reader.signature.SignatureReader;
import dev.precedent.reader.workaround.WorkaroundReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** One pass over one thread, which hands each post to the readers in turn. */
final class Reading {
    private final Discussion discussion;
    private final SignatureReader signatures;
    private final MentionFinder finder;
    private final WorkaroundReader workarounds;
    private final EndingReader ending;
    private final QuestionReader questions;
    private final Set<String> affected = new HashSet<>();
    private final List<Finding> findings = new ArrayList<>();
    private boolean aboutFailure;

    Reading(Discussion discussion, Catalog catalog, SignatureReader signatures) {
        this.discussion = discussion;
        this.signatures = signatures;
        var reporter = discussion.posts().getFirst().author().name();
        finder = new MentionFinder(catalog, discussion.project());
        workarounds = new WorkaroundReader(reporter);
        ending = new EndingReader(reporter, finder.project());
        questions = new QuestionReader(reporter);
        affected.add(reporter);
    }

    List<Finding> findings() {
        var posts = discussion.posts();
        readOpening(posts.getFirst());
        posts.subList(1, posts.size()).forEach(this::readComment);
        ending.conclusion().ifPresentOrElse(findings::add, () -> findings.addAll(questions.unanswered()));
        var seen = new HashSet<String>();
        return findings.stream()
                .filter(finding -> seen.add(finding.span().post() + finding.claim().key()))
                .toList();
    }

    private void readOpening(Post post) {
        var title = Passage.ofTitle(post, discussion.title(), finder);
        var body = Passage.ofBody(post, finder);
        var traces = signatures.read(post);
        findings.addAll(traces);
        findings.addAll(signatures.readTitle(discussion.title()));
        boolean traced = traces.stream()
                .anyMatch(trace -> trace.claim() instanceof Signature found && found.kind() != Signature.Kind.HANG);
        aboutFailure = Reports.ofFailure(title, body, traced);
        readPassages(List.of(title, body));
    }

    private void readComment(Post post) {
        findings.addAll(signatures.read(post));
        readPassages(List.of(Passage.ofBody(post, finder)));
    }

    private void readPassages(List<Passage> passages) {
        var body = passages.getLast();
        Set<Clause> spokenFor = Collections.newSetFromMap(new IdentityHashMap<>());
        var fixes = ending.read(body, spokenFor);
        if (aboutFailure) {
            var trials = workarounds.read(body, spokenFor);
            if (ObservationReader.suffers(body)) {
                affected.add(body.author());
            }
            findings.addAll(ObservationReader.read(passages, affected.contains(body.author()), spokenFor));
            findings.addAll(trials);
            findings.addAll(fixes);
        }
        questions.read(body);
        findings.addAll(ReferenceReader.read(body, finder.project(), ending.isDuplicateBy(body)));
    }
}
