package dev.precedent.reader;

import dev.precedent.domain.fact.Finding;
import dev.precedent.domain.fact.Signature;
import dev.precedent.domain.issue.Discussion;
import dev.precedent.reader.catalog.Catalog;
import dev.precedent.reader.ending.EndingReader;
import dev.precedent.reader.ending.FixReader;
import dev.precedent.reader.followup.QuestionReader;
import dev.precedent.reader.followup.ReferenceReader;
import dev.precedent.reader.language.Passage;
import dev.precedent.reader.language.Speaker;
import dev.precedent.reader.mention.MentionFinder;
import dev.precedent.reader.observation.ObservationReader;
import dev.precedent.reader.observation.Reports;
import dev.precedent.reader.signature.SignatureReader;
import dev.precedent.reader.workaround.WorkaroundReader;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;

/** One pass over one thread, which hands each post to the readers in turn. */
final class Reading {
    private final Discussion discussion;
    private final String project;
    private final Passage title;
    private final List<Passage> posts = new ArrayList<>();
    private final List<Finding> findings = new ArrayList<>();

    Reading(Discussion discussion, Catalog catalog) {
        this.discussion = discussion;
        var finder = new MentionFinder(catalog, discussion.project());
        var opening = discussion.posts().getFirst();
        project = finder.project();
        title = Passage.ofTitle(opening, discussion.title(), finder);
        for (var post : discussion.posts()) {
            posts.add(Passage.ofBody(post, Speaker.of(post.author(), opening.author()), finder));
        }
    }

    List<Finding> findings() {
        readSignatures();
        boolean traced = findings.stream()
                .anyMatch(found -> found.span().post() == 0
                        && !found.span().inTitle()
                        && found.claim() instanceof Signature trace
                        && trace.kind() != Signature.Kind.HANG);
        if (Reports.ofFailure(title, posts, traced)) {
            readRuns();
        }
        readFollowUp();
        var seen = new HashSet<String>();
        return findings.stream()
                .filter(finding ->
                        seen.add(finding.span().post() + finding.claim().key()))
                .toList();
    }

    private void readSignatures() {
        var signatures = new SignatureReader();
        discussion.posts().forEach(post -> findings.addAll(signatures.read(post)));
        findings.addAll(signatures.readTitle(discussion.title()));
    }

    private void readRuns() {
        var observations = new ObservationReader();
        var workarounds = new WorkaroundReader();
        for (var post : posts) {
            var fixes = FixReader.read(post);
            var tried = workarounds.read(post, fixes::announcedBy);
            var passages = post.opens() ? List.of(title, post) : List.of(post);
            if (tried.tried()) {
                observations.addSufferer(post.author());
            }
            findings.addAll(observations.read(passages, fixes::announcedBy, tried.rescued()));
            findings.addAll(tried.findings());
            findings.addAll(fixes.findings());
        }
    }

    private void readFollowUp() {
        var ending = new EndingReader(project);
        var questions = new QuestionReader();
        for (var post : posts) {
            ending.read(post);
            questions.read(post);
            findings.addAll(ReferenceReader.read(post, project, ending.isDuplicateBy(post)));
        }
        ending.conclusion().ifPresentOrElse(findings::add, () -> findings.addAll(questions.unanswered()));
    }
}
