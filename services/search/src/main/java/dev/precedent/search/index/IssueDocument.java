package dev.precedent.search.index;

import dev.precedent.domain.fact.Link;
import dev.precedent.domain.fact.Outcome;
import dev.precedent.domain.fact.Platform;
import dev.precedent.domain.fact.Vocabulary;
import dev.precedent.domain.knowledge.Issue;
import dev.precedent.domain.verdict.Flags;
import dev.precedent.domain.verdict.Suspects;
import dev.precedent.search.match.MatchFields;
import java.io.IOException;
import java.time.Instant;
import org.apache.lucene.document.BinaryDocValuesField;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field.Store;
import org.apache.lucene.document.LongPoint;
import org.apache.lucene.document.NumericDocValuesField;
import org.apache.lucene.document.SortedSetDocValuesField;
import org.apache.lucene.document.StoredField;
import org.apache.lucene.document.StringField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/** Builds the one document that stands for an issue. */
final class IssueDocument {
    /** A word of the title counts as this many in a post. */
    private static final int TITLE_WEIGHT = 4;

    private static final int LEAD_LENGTH = 3_000;
    private static final int PASSAGE_LENGTH = 4_000;
    private static final int LONGEST_WORD_KEPT_WHOLE = 200;

    /** Every search allocates a buffer for a segment's longest doc value, so a larger card is a stored field instead. */
    private static final int LARGEST_CARD = 6_000;

    /** For the same reason a larger rendering is not kept. It is the packed size. */
    private static final int LARGEST_RENDERING = 24_000;

    private final Document document = new Document();
    private final Issue issue;
    private final Vocabulary vocabulary;

    private IssueDocument(Issue issue, Vocabulary vocabulary) {
        this.issue = issue;
        this.vocabulary = vocabulary;
    }

    static Document of(Issue issue, @Nullable Rendering rendering, Vocabulary vocabulary) throws IOException {
        var built = new IssueDocument(issue, vocabulary);
        built.addHead();
        built.addPosts();
        built.addStack();
        built.addSuspects();
        built.addSuggestions();
        built.addFindings();
        MatchFields.add(issue, built.document);
        if (rendering != null) {
            built.addRendering(rendering.pack());
        }
        return built.document;
    }

    private void addRendering(BytesRef packed) {
        if (packed.length <= LARGEST_RENDERING) {
            document.add(new StringField(Fields.RENDERING, issue.key().label(), Store.NO));
            document.add(new BinaryDocValuesField(Fields.RENDERING, packed));
        }
    }

    private void addHead() {
        var head = issue.head();
        document.add(new StringField(Fields.ID, Fields.id(head.id()).bytes(), Store.NO));
        document.add(new NumericDocValuesField(Fields.ID, head.id()));
        addDate(Fields.CREATED, head.createdAt());
        addDate(Fields.UPDATED, head.progress().updatedAt());
        document.add(
                new NumericDocValuesField(Fields.COMMENT_COUNT, head.progress().comments()));
        if (head.occurrences() != null) {
            document.add(new NumericDocValuesField(
                    Fields.OCCURRENCES, head.occurrences().total()));
        }
        var status = issue.status();
        add(Facet.PROJECT, head.key().project());
        add(Facet.STATUS, status.state().id());
        add(Tag.REASON, status.reason() == null ? null : status.reason().id());
        add(Tag.AUTHOR, head.author().name());
        add(Tag.REF, head.ref());
        head.summary().labels().forEach(label -> add(Facet.LABEL, label));
        head.summary().assignees().forEach(assignee -> add(Tag.ASSIGNEE, assignee));
        addText(Fields.TITLE, issue.title());
        for (int copy = 0; copy < TITLE_WEIGHT; copy++) {
            addText(Fields.TEXT, issue.title());
        }
        addText(Fields.TEXT, status.reopenWhen());
    }

    private void addPosts() {
        var lead = "";
        for (var post : issue.posts()) {
            if (post.deleted()) {
                continue;
            }
            var text = PlainText.of(post.body());
            addText(Fields.TEXT, text);
            if (post.number() == 0) {
                lead = text.substring(0, PlainText.cut(text, LEAD_LENGTH, LONGEST_WORD_KEPT_WHOLE));
            }
            for (int from = post.number() == 0 ? lead.length() : 0; from < text.length(); ) {
                int to = PlainText.cut(text, from + PASSAGE_LENGTH, LONGEST_WORD_KEPT_WHOLE);
                document.add(
                        new StoredField(Fields.POST, new Passage(post.number(), text.substring(from, to)).encode()));
                from = to;
            }
        }
        var card = CardFormat.write(Card.of(issue, lead));
        document.add(
                card.length > LARGEST_CARD
                        ? new StoredField(Fields.LARGE_CARD, card)
                        : new BinaryDocValuesField(Fields.CARD, card));
    }

    private void addStack() {
        var knowledge = issue.knowledge();
        for (var seen : knowledge.observations()) {
            for (var component : seen.configuration().components()) {
                if (component.version() == null) {
                    addComponent(seen.outcome() == Outcome.FAILS, component.name());
                }
            }
        }
        for (var entry : knowledge.versions()) {
            boolean fails = entry.outcome().seenFailing();
            addComponent(fails, entry.component());
            addVersion(fails ? Tag.AFFECTS : Tag.WORKS, entry.component(), entry.version());
        }
        for (var entry : knowledge.platforms()) {
            if (entry.outcome().seenFailing()) {
                vocabulary.families(entry.name()).forEach(family -> add(Facet.PLATFORM, family));
            } else {
                vocabulary.families(entry.name()).forEach(family -> add(Tag.WORKS_ON, family));
            }
        }
        for (var backed : knowledge.fixes()) {
            var fix = backed.claim();
            if (fix.fixed() != null) {
                add(Tag.FIXED_IN, fix.component());
                addVersion(Tag.FIXED_IN, fix.component(), fix.fixed());
                addVersion(Tag.FIXED_IN, Tag.ANY_COMPONENT, fix.fixed());
            }
        }
    }

    private void addSuggestions() {
        if (issue.suggestion() != null) {
            add(Tag.FLAG, Tag.SUGGESTED_STATUS);
        }
        for (var backed : issue.knowledge().links()) {
            var link = backed.claim();
            if (link.kind() == Link.Kind.SUGGESTED
                    && !link.incoming()
                    && issue.status().state().open()) {
                add(Tag.FLAG, Tag.suggestedLinkTo(link.issue().project()));
            }
        }
    }

    private void addSuspects() {
        var knowledge = issue.knowledge();
        if (knowledge.observations().isEmpty() && knowledge.fixes().isEmpty()) {
            return;
        }
        Flags.of(issue, vocabulary).forEach(flag -> add(Tag.FLAG, flag.kind().id()));
        var suspects = new Suspects(issue, vocabulary);
        suspects.components().forEach(component -> add(Tag.SUSPECT, component));
        knowledge.versions().stream()
                .filter(entry -> entry.outcome().seenFailing() && suspects.include(entry.component()))
                .forEach(entry -> addVersion(Tag.SUSPECT, entry.component(), entry.version()));
        knowledge.platforms().stream()
                .filter(entry -> suspects.include(new Platform(entry.name(), entry.kind())))
                .forEach(entry -> add(Tag.SUSPECT_PLATFORM, entry.name()));
    }

    private void addFindings() {
        var knowledge = issue.knowledge();
        knowledge.observations().forEach(seen -> addText(Fields.TEXT, seen.symptom()));
        for (var workaround : knowledge.workarounds()) {
            add(Facet.WORKAROUND, workaround.state().id());
            addText(Fields.TEXT, workaround.text());
        }
        for (var backed : knowledge.signatures()) {
            var signature = backed.claim();
            add(Tag.FINGERPRINT, signature.fingerprint());
            addText(Fields.TEXT, signature.message());
            addText(Fields.SIGNATURE, signature.message());
            addText(Fields.SIGNATURE, String.join(" ", signature.frames()));
            addText(Fields.SIGNATURE, String.join(" ", signature.codes()));
        }
    }

    private void addComponent(boolean fails, String name) {
        if (fails) {
            add(Facet.COMPONENT, name);
        } else {
            add(Tag.WORKS, name);
        }
    }

    private void addVersion(Tag tag, String component, @Nullable String version) {
        if (version != null) {
            document.add(new StringField(Fields.TAGS, tag.text(component, version), Store.NO));
        }
    }

    private void add(Facet facet, String value) {
        add(facet.tag(), value);
        document.add(new SortedSetDocValuesField(Fields.FACETS, FacetValues.encode(facet, value)));
    }

    private void add(Tag tag, @Nullable String value) {
        if (value != null) {
            document.add(new StringField(Fields.TAGS, tag.text(value), Store.NO));
        }
    }

    private void addText(String field, @Nullable String text) {
        if (text != null) {
            document.add(new TextField(field, text, Store.NO));
        }
    }

    private void addDate(String field, Instant at) {
        document.add(new LongPoint(field, at.toEpochMilli()));
        document.add(new NumericDocValuesField(field, at.toEpochMilli()));
    }
}
