package dev.precedent.reader.ending;

import dev.precedent.domain.Named;
import dev.precedent.domain.fact.Conclusion;
import dev.precedent.domain.fact.Finding;
import dev.precedent.domain.issue.Status;
import dev.precedent.domain.issue.Status.Reason;
import dev.precedent.domain.issue.Status.State;
import dev.precedent.reader.catalog.DataFile;
import dev.precedent.reader.language.Classifier;
import dev.precedent.reader.language.Cue;
import dev.precedent.reader.language.Passage;
import dev.precedent.reader.language.Sentence;
import dev.precedent.reader.language.Speaker;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads how one thread ended. Only words count: a workaround that works, or a fix that is promised, ends nothing. */
public final class EndingReader {
    public static final DataFile EXAMPLES = DataFile.bundled(EndingReader.class, "closings.txt");
    private static final Classifier CLASSIFIER = new Classifier(EXAMPLES);
    private static final double CONFIDENCE = 0.55;
    private static final int SENTENCES_CLASSIFIED = 5;
    private static final int POSTS_RECALLED = 3;
    private static final int SHORT_POST = 60;
    private static final Conclusion DUPLICATE = new Conclusion(Status.of(State.DUPLICATE));

    private final Refusals refusals;
    private @Nullable Finding conclusion;
    private final List<Passage> earlier = new ArrayList<>();

    public EndingReader(String project) {
        refusals = new Refusals(project);
    }

    /** The thread's ending, once every post has been read. */
    public Optional<Finding> conclusion() {
        return Optional.ofNullable(conclusion);
    }

    /** Whether this post, the last one read, closed the thread as a duplicate. */
    public boolean isDuplicateBy(Passage post) {
        return conclusion != null
                && conclusion.span().post() == post.post().number()
                && conclusion.claim().equals(DUPLICATE);
    }

    public void read(Passage post) {
        if (post.opens()) {
            return;
        }
        boolean maintainer = post.post().author().maintainer();
        var closing = Statements.first(post, Cue.CLOSES)
                .or(() -> Statements.first(post, Cue.REFUSES).filter(sentence -> post.speaker() != Speaker.BYSTANDER));
        boolean decides = maintainer || closing.isPresent();
        var duplicate = Statements.first(post, Cue.DUPLICATE)
                .filter(sentence -> decides
                        || post.speaker() != Speaker.BYSTANDER
                        || Statements.opensWith(post, sentence, Cue.DUPLICATE));
        var fixed =
                Statements.ofFix(post).filter(sentence -> decides || Statements.opensWith(post, sentence, Cue.FIXED));
        var reason = closing.isPresent() ? refusals.reason(post) : null;
        if (closing.isEmpty() && post.prose().stream().anyMatch(EndingReader::keepsOpen)) {
            conclusion = null;
        } else if (duplicate.isPresent()) {
            conclude(post, duplicate.get(), DUPLICATE.status());
        } else if (fixed.isPresent()
                && !overrules(reason, post)
                && !(reason == Reason.USER_ERROR && fixed.get().has(Cue.CLOSES))) {
            conclude(post, fixed.get(), Status.of(State.FIXED));
        } else if (closing.isPresent()) {
            close(post, closing.get(), reason);
        }
        earlier.add(post);
    }

    private static boolean keepsOpen(Sentence sentence) {
        return sentence.has(Cue.STAYS_OPEN)
                && !sentence.has(Cue.REOPEN_WHEN)
                && !sentence.has(Cue.SUGGESTS)
                && !sentence.asks();
    }

    /** Something was fixed, but not here: it was another project's code, or the reporter's own setup. */
    private static boolean overrules(@Nullable Reason reason, Passage post) {
        return reason == Reason.UPSTREAM
                || (reason == Reason.USER_ERROR && !post.post().author().maintainer());
    }

    private void close(Passage post, Sentence closing, @Nullable Reason given) {
        if (post.has(Cue.TRACKED) && refusals.refersTo(post, false) && given != Reason.UPSTREAM) {
            conclude(post, closing, DUPLICATE.status());
        } else if (given != null) {
            conclude(post, closing, Refusals.status(given, post));
        } else if (conclusion == null) {
            var before = earlier.reversed().stream().findFirst();
            earlier.reversed().stream()
                    .limit(POSTS_RECALLED)
                    .takeWhile(other -> other.length() <= SHORT_POST || other.equals(earlier.getLast()))
                    .flatMap(other -> implied(other).stream())
                    .findFirst()
                    .or(() -> guessed(post))
                    .or(() -> before.filter(last -> post.prose().size() <= 2 && last.speaker() == Speaker.REPORTER)
                            .flatMap(EndingReader::guessed))
                    .ifPresent(status -> conclude(post, closing, status));
        }
    }

    /** A bare "closing" takes its reason from the posts before. */
    private Optional<Status> implied(Passage before) {
        var reason = refusals.reason(before);
        boolean fixed = Statements.ofFix(before).isPresent() || before.has(Cue.SHOULD_BE_FIXED);
        return fixed && !overrules(reason, before)
                ? Optional.of(Status.of(State.FIXED))
                : Optional.ofNullable(reason).map(given -> Refusals.status(given, before));
    }

    private static Optional<Status> guessed(Passage post) {
        if (post.length() > SHORT_POST) {
            return Optional.empty();
        }
        var words = post.prose().stream()
                .limit(SENTENCES_CLASSIFIED)
                .flatMap(sentence -> sentence.tokens().stream())
                .filter(token -> !token.word().startsWith("clos"))
                .toList();
        return CLASSIFIER
                .label(words, CONFIDENCE)
                .flatMap(label -> label.equals(State.FIXED.id())
                        ? Optional.of(Status.of(State.FIXED))
                        : Named.parse(Reason.class, label).map(reason -> Refusals.status(reason, post)));
    }

    private void conclude(Passage post, Sentence sentence, Status status) {
        conclusion = new Finding(new Conclusion(status), post.span(sentence.start(), sentence.end()));
    }
}
