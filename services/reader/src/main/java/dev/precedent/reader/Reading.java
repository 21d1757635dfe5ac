package dev.precedent.reader;

import dev.precedent.domain.fact.Finding;
import dev.precedent.domain.fact.Signature;
import dev.precedent.domain.fact.Trial;
import dev.precedent.domain.fact.Workaround;
import dev.precedent.domain.issue.Discussion;
import dev.precedent.reader.catalog.Catalog;
import dev.precedent.reader.ending.EndingReader;
import dev.precedent.reader.ending.FixReader;
import dev.precedent.reader.followup.QuestionReader;
import dev.precedent.reader.followup.ReferenceReader;
import dev.precedent.reader.language.Passage;
import dev.precedent.reader.language.Speaker;
import dev.precedent.reader.learning.Model;
import dev.precedent.reader.learning.Scale;
import dev.precedent.reader.mention.MentionFinder;
import dev.precedent.reader.observation.ObservationReader;
import dev.precedent.reader.observation.Review;
import dev.precedent.reader.observation.Ruling;
import dev.precedent.reader.observation.Subject;
import dev.precedent.reader.signature.SignatureReader;
import dev.precedent.reader.workaround.Judge;
import dev.precedent.reader.workaround.Ledger;
import dev.precedent.reader.workaround.Trail;
import dev.precedent.reader.workaround.Trails;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/** One pass over one thread, which hands each post to the readers in turn. */
final class Reading {
    private final Discussion discussion;
    private final Catalog catalog;
    private final Function<Model, Scale> scales;
    private final String project;
    private final Passage title;
    private final List<Passage> posts = new ArrayList<>();
    private final List<FixReader> fixes = new ArrayList<>();
    private final List<Finding> findings = new ArrayList<>();

    Reading(Discussion discussion, Catalog catalog, Function<Model, Scale> scales) {
        this.discussion = discussion;
        this.catalog = catalog;
        this.scales = scales;
        var finder = new MentionFinder(catalog, discussion.project());
        var opening = discussion.posts().getFirst();
        project = finder.project();
        title = Passage.ofTitle(opening, discussion.title(), finder);
        for (var post : discussion.posts()) {
            posts.add(
                    posts.isEmpty()
                            ? Passage.ofReport(post, finder)
                            : posts.getLast().next(post, Speaker.of(post.author(), opening.author())));
            fixes.add(FixReader.read(posts.getLast()));
        }
    }

    List<Finding> findings() {
        readSignatures();
        var ledgers = ledgers(trails());
        boolean hasRuns =
                !ledgers.isEmpty() || title.namesStack() || posts.stream().anyMatch(Passage::namesStack);
        if (hasRuns && subject(ledgers).isFault(scales.apply(Model.REPORTS))) {
            readRuns(ledgers, ruling -> {});
        }
        readFollowUp();
        var seen = new HashSet<String>();
        return findings.stream()
                .filter(finding -> isUnique(finding)
                        || seen.add(finding.span().post() + finding.claim().key()))
                .toList();
    }

    /** A ledger holds each of these once, and their keys are costly digests. */
    private static boolean isUnique(Finding finding) {
        return finding.claim() instanceof Workaround || finding.claim() instanceof Trial;
    }

    Questions questions() {
        readSignatures();
        var trails = trails();
        var ledgers = ledgers(trails);
        var traits = subject(ledgers).traits();
        var rulings = new ArrayList<Ruling>();
        readRuns(ledgers, rulings::add);
        return new Questions(trails, traits, rulings);
    }

    private Map<Integer, Ledger> ledgers(List<Trail> trails) {
        return Ledger.of(trails, new Judge(scales.apply(Model.WORKAROUNDS)));
    }

    private Subject subject(Map<Integer, Ledger> ledgers) {
        boolean traced = findings.stream()
                .anyMatch(found -> found.span().post() == 0
                        && !found.span().inTitle()
                        && found.claim() instanceof Signature trace
                        && trace.kind() != Signature.Kind.HANG);
        return new Subject(
                title, posts, traced, !ledgers.isEmpty() && posts.getFirst().namesStack());
    }

    private void readSignatures() {
        var signatures = new SignatureReader();
        discussion.posts().forEach(post -> findings.addAll(signatures.read(post)));
        findings.addAll(signatures.readTitle(discussion.title()));
    }

    private List<Trail> trails() {
        var trails = new Trails(title);
        for (int at = 0; at < posts.size(); at++) {
            trails.read(posts.get(at), fixes.get(at)::announcedBy);
        }
        return trails.all();
    }

    private void readRuns(Map<Integer, Ledger> ledgers, Consumer<Ruling> onlooker) {
        var observations =
                new ObservationReader(posts, new Review(project, catalog, scales.apply(Model.STACKS), onlooker));
        for (int at = 0; at < posts.size(); at++) {
            var post = posts.get(at);
            var ledger = ledgers.getOrDefault(post.post().number(), new Ledger());
            var passages = post.opens() ? List.of(title, post) : List.of(post);
            if (ledger.hasTrials()) {
                observations.addSufferer(post.author());
            }
            findings.addAll(observations.read(passages, fixes.get(at)::announcedBy, ledger::rescues, ledger.moves()));
            findings.addAll(ledger.findings());
            findings.addAll(fixes.get(at).findings());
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
