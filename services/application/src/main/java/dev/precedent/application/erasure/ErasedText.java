package dev.precedent.application.erasure;

import dev.precedent.domain.command.ImportedThread;
import dev.precedent.domain.event.Event;
import dev.precedent.domain.fact.Claim;
import dev.precedent.domain.fact.Conclusion;
import dev.precedent.domain.issue.Author;
import dev.precedent.domain.issue.IssueState;
import dev.precedent.store.erasure.ErasureRows;
import dev.precedent.store.erasure.ErasureRows.Erased;
import dev.precedent.store.log.EventCodec;
import dev.precedent.store.sql.Sql;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes what was erased here out of threads that are imported, whose source still has it. */
public final class ErasedText {
    private final List<Erased> erasures;

    private ErasedText(List<Erased> erasures) {
        this.erasures = erasures;
    }

    /** Under the log's lock, so that no erasure comes between this and the import. */
    public static ErasedText load(Sql sql, Collection<IssueState> known) {
        return new ErasedText(ErasureRows.affecting(
                sql, known.stream().map(issue -> issue.head().id()).toList()));
    }

    /** {@code known} is the issue that the thread was imported as before. */
    public ImportedThread removeFrom(ImportedThread thread, @Nullable IssueState known) {
        var eraser = new Eraser(erasures.stream()
                .filter(erased -> erased.issueId() == null
                        ? erased.project() == null || erased.project().equals(thread.project())
                        : known != null && erased.issueId() == known.head().id())
                .toList());
        if (eraser.erasures().isEmpty()) {
            return thread;
        }
        var erasedRefs = eraser.erasures().stream()
                .flatMap(erased -> Stream.ofNullable(erased.post()))
                .flatMap(post -> Stream.ofNullable(
                        Objects.requireNonNull(known).post(post).ref()))
                .collect(Collectors.toSet());
        var origin = thread.origin();
        return new ImportedThread(
                thread.project(),
                new Event.Origin(origin.ref(), ifGiven(origin.url(), eraser::text), origin.updatedAt()),
                thread.number(),
                ifGiven(thread.title(), eraser::text),
                ifGiven(thread.body(), body -> eraser.body(0, body)),
                author(eraser, thread.author()),
                thread.createdAt(),
                ifGiven(thread.labels(), all -> all.stream().map(eraser::text).toList()),
                ifGiven(
                        thread.assignees(),
                        all -> all.stream().map(eraser::person).toList()),
                ifGiven(thread.status(), status -> ((Conclusion) claim(eraser, new Conclusion(status))).status()),
                thread.statusAt(),
                thread.comments().stream()
                        .map(comment -> new ImportedThread.Comment(
                                comment.ref(),
                                author(eraser, comment.author()),
                                erasedRefs.contains(comment.ref()) ? Eraser.ERASED_POST : eraser.text(comment.body()),
                                comment.createdAt(),
                                comment.updatedAt(),
                                comment.deleted()))
                        .toList(),
                thread.claims().stream().map(claim -> claim(eraser, claim)).toList());
    }

    private static Author author(Eraser eraser, Author author) {
        return new Author(eraser.person(author.name()), author.maintainer());
    }

    private static Claim claim(Eraser eraser, Claim claim) {
        return ((Event.FactStated) EventCodec.reword(new Event.FactStated(claim, null, null), eraser::text)).claim();
    }

    private static <T> @Nullable T ifGiven(@Nullable T value, UnaryOperator<T> change) {
        return value == null ? null : change.apply(value);
    }
}
