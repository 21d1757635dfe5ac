package dev.precedent.search.match;

import dev.precedent.domain.fact.Span;
import dev.precedent.domain.issue.Post;
import dev.precedent.domain.knowledge.Evidence;
import dev.precedent.domain.knowledge.Knowledge;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.lucene.store.ByteArrayDataInput;
import org.apache.lucene.store.ByteBuffersDataOutput;
import org.apache.lucene.util.BytesRef;

/**
 * What matching needs of a report, worked out once when it is indexed. Its size is bounded whatever the thread's.
 *
 * @param name the term by which other reports would cite it
 * @param heading the title, or the first line where there is none
 * @param errnos the system errors that the opening post names, as {@link Errnos} gives them
 */
record Profile(
        int name,
        String heading,
        Terms title,
        Terms body,
        long errnos,
        List<Comment> comments,
        List<Failure> failures,
        List<Mention> mentions) {
    private static final int HEADING_LENGTH = 160;
    private static final int TITLE_TERMS = 48;
    private static final int BODY_TERMS = 256;
    private static final int COMMENT_TERMS = 96;
    private static final int COMMENT_LENGTH = 2000;
    private static final int SHORTEST_COMMENT = 40;
    private static final int COMMENTS = 12;
    private static final int FAILURES = 8;
    private static final int MENTIONS = 24;
    private static final long OPENING = Long.MIN_VALUE;

    record Comment(int number, long at, Terms terms) {}

    /** A component or a workaround that the thread names. */
    record Mention(int term, boolean workaround, long at) {}

    /** {@code statedAt} stands in for the time of facts that come from no post: the latest that it could be. */
    static Profile of(Report report, long statedAt) {
        String heading = heading(report.title(), report.body());
        Knowledge knowledge = report.knowledge();
        var postedAt = new HashMap<>(Map.of(0, OPENING));
        report.comments().forEach(post -> postedAt.put(post.number(), millis(post)));
        var comments = report.comments().stream()
                .filter(post -> !post.deleted() && post.body().length() >= SHORTEST_COMMENT)
                .limit(COMMENTS)
                .map(post -> new Comment(
                        post.number(), millis(post), Terms.of(start(post.body(), COMMENT_LENGTH), COMMENT_TERMS)))
                .toList();
        var failures = knowledge.signatures().stream()
                .sorted(Comparator.comparing(signature -> !signature.claim().distinctive()))
                .limit(FAILURES)
                .map(signature -> Failure.of(signature.claim(), firstSaid(signature.evidence(), postedAt, statedAt)))
                .toList();
        var openingCodes = knowledge.signatures().stream()
                .filter(signature -> firstSaid(signature.evidence(), postedAt, statedAt) == OPENING)
                .flatMap(signature -> signature.claim().codes().stream())
                .toList();
        var components = knowledge.versions().stream()
                .map(v -> new Mention(term(v), false, firstSaid(v.evidence(), postedAt, statedAt)));
        var workarounds = knowledge.workarounds().stream()
                .map(w -> new Mention(term(w), true, firstSaid(w.evidence(), postedAt, statedAt)));
        return new Profile(
                Words.term('w', report.name().toLowerCase(Locale.ROOT)),
                heading,
                Terms.of(heading, TITLE_TERMS),
                Terms.of(report.body(), BODY_TERMS),
                Errnos.in(heading + "\n" + Terms.excerpt(report.body()), openingCodes),
                comments,
                failures,
                Stream.concat(workarounds, components)
                        .distinct()
                        .limit(MENTIONS)
                        .toList());
    }

    static int term(Knowledge.VersionEntry version) {
        return Words.term('p', version.component());
    }

    static int term(Knowledge.WorkaroundEntry workaround) {
        return Words.term('a', workaround.id());
    }

    boolean names(int term) {
        return mentions.stream().anyMatch(mention -> mention.term() == term);
    }

    private static String heading(String title, String body) {
        return (title.isBlank() ? body : title)
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("```"))
                .findFirst()
                .map(line -> start(line.strip(), HEADING_LENGTH))
                .orElse("");
    }

    private static String start(String text, int length) {
        return text.substring(0, Math.min(text.length(), length));
    }

    private static long millis(Post post) {
        return post.createdAt().toEpochMilli();
    }

    private static long firstSaid(List<Evidence> evidence, Map<Integer, Long> postedAt, long statedAt) {
        Span span = evidence.isEmpty() ? null : evidence.getFirst().span();
        return span == null ? statedAt : postedAt.getOrDefault(span.post(), statedAt);
    }

    BytesRef encode() throws IOException {
        var out = new ByteBuffersDataOutput();
        out.writeInt(name);
        out.writeString(heading);
        title.write(out);
        body.write(out);
        out.writeLong(errnos);
        out.writeVInt(comments.size());
        for (Comment comment : comments) {
            out.writeVInt(comment.number());
            out.writeLong(comment.at());
            comment.terms().write(out);
        }
        out.writeVInt(failures.size());
        for (Failure failure : failures) {
            failure.write(out);
        }
        out.writeVInt(mentions.size());
        for (Mention mention : mentions) {
            out.writeInt(mention.term());
            out.writeByte((byte) (mention.workaround() ? 1 : 0));
            out.writeLong(mention.at());
        }
        return new BytesRef(out.toArrayCopy());
    }

    /** The profile less whatever was posted at or after {@code before}, in epoch milliseconds. */
    static Profile decode(BytesRef bytes, long before) throws IOException {
        var in = new ByteArrayDataInput(bytes.bytes, bytes.offset, bytes.length);
        var profile = new Profile(
                in.readInt(),
                in.readString(),
                Terms.read(in),
                Terms.read(in),
                in.readLong(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>());
        for (int left = in.readVInt(); left > 0; left--) {
            profile.comments.add(new Comment(in.readVInt(), in.readLong(), Terms.read(in)));
        }
        for (int left = in.readVInt(); left > 0; left--) {
            profile.failures.add(Failure.read(in));
        }
        for (int left = in.readVInt(); left > 0; left--) {
            profile.mentions.add(new Mention(in.readInt(), in.readByte() == 1, in.readLong()));
        }
        profile.comments.removeIf(comment -> comment.at() >= before);
        profile.failures.removeIf(failure -> failure.at >= before);
        profile.mentions.removeIf(mention -> mention.at() >= before);
        return profile;
    }

    /** The terms that it is found by, each with how strongly it stands for the report. */
    Map<Integer, Float> impacts() {
        var impacts = new HashMap<Integer, Float>();
        float shortness = (float) Math.sqrt(60.0 / (30 + body.size()));
        for (Comment comment : comments) {
            for (int i = 0; i < comment.terms().size(); i++) {
                impacts.put(comment.terms().term(i), 0.6f);
            }
        }
        for (int i = 0; i < body.size(); i++) {
            impacts.put(body.term(i), body.frequency(i) * shortness);
        }
        for (Failure failure : failures) {
            for (int i = 0; i < failure.message.size(); i++) {
                impacts.merge(failure.message.term(i), 1f, Math::max);
            }
            for (int depth = 0; depth < failure.frames.length; depth++) {
                impacts.merge(failure.frames[depth], 6f / (3 + depth), Math::max);
            }
            if (failure.wording != 0) {
                impacts.put(failure.wording, failure.distinctive ? 2f : 0.5f);
            }
            impacts.put(failure.fingerprint, failure.distinctive ? 6f : 1.5f);
        }
        for (int i = 0; i < title.size(); i++) {
            impacts.merge(title.term(i), 1.5f, Float::sum);
        }
        Errnos.terms(errnos).forEach(term -> impacts.put(term, 2f));
        mentions.forEach(mention -> impacts.put(mention.term(), mention.workaround() ? 2f : 0.5f));
        return impacts;
    }
}
