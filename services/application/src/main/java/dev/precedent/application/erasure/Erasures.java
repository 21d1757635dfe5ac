package dev.precedent.application.erasure;

import dev.precedent.application.Core;
import dev.precedent.application.access.Call;
import dev.precedent.application.input.Input;
import dev.precedent.domain.Refusal;
import dev.precedent.domain.erasure.Trace;
import dev.precedent.domain.event.Event;
import dev.precedent.domain.issue.Author;
import dev.precedent.domain.issue.IssueKey;
import dev.precedent.store.access.Role;
import dev.precedent.store.embedded.Secrets;
import dev.precedent.store.erasure.ErasureRows;
import dev.precedent.store.erasure.ErasureRows.Erased;
import dev.precedent.store.log.Change;
import dev.precedent.store.log.EventLog;
import dev.precedent.store.log.Transaction;
import dev.precedent.store.sql.Sql;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Redacts a string or a post, and erases a person. None of it can be undone. */
public final class Erasures {
    private static final int SHORTEST = 3;
    private static final int LONGEST = 100_000;
    private static final int SCAN_PAGE = 2_000;

    private final Core core;

    /** One of the two: a text, wherever it stands in the issue, or a whole post, of which 0 is the issue's body. */
    public record RedactionInput(
            @Nullable String text, @Nullable Integer post) {}

    /**
     * What a redaction did.
     *
     * @param events how many events held the text; 0 if it stands nowhere in the issue
     */
    public record Redaction(int events, long position) {}

    /**
     * Who to erase.
     *
     * @param name as it stands as an author
     * @param aliases their full name, e-mail address and the like, to erase from all text
     * @param project when the same name is somebody else in other projects
     */
    public record PersonInput(
            @Nullable String name,
            @Nullable List<String> aliases,
            @Nullable String project) {}

    /** The name that their posts now stand under, and how many issues changed. */
    public record ErasedPerson(String pseudonym, int issues) {}

    public Erasures(Core core) {
        this.core = core;
    }

    public Redaction redact(Call call, IssueKey key, RedactionInput request) {
        var by = call.caller().actAs(Role.MAINTAINER, key.project());
        var post = request.post;
        if ((request.text == null) == (post == null)) {
            throw Refusal.invalid("text", "give either text or post");
        }
        List<String> asked = post == null ? List.of(erasable("text", request.text, LONGEST)) : List.of();
        long issueId = core.cache().idOf(key);
        // The receipt must hold no digest of the secret.
        var once = call.once(
                Redaction.class,
                key,
                String.valueOf(post),
                String.join("", asked).length());
        return alone(once, transaction -> {
            var erasures = (post == null ? asked : wordings(transaction.sql(), issueId, post))
                    .stream()
                            .map(text -> new Erased(issueId, null, post, null, trace(Trace.Kind.ANYWHERE, text)))
                            .toList();
            erasures.forEach(erased -> ErasureRows.insert(transaction.sql(), erased));
            return new IssueErasure(transaction, issueId, erasures).run(key, post, asked, by);
        });
    }

    /** Goes issue by issue while the service runs. If it is cut short, the same request finishes it. */
    public ErasedPerson erasePerson(Call call, PersonInput request) {
        var caller = call.caller();
        caller.requireAdmin();
        var name = Input.name("name", request.name);
        var project = request.project == null
                ? null
                : caller.require(Role.READER, request.project).key();
        var words = new ArrayList<>(
                Input.each("aliases", request.aliases, (field, alias) -> erasable(field, alias, Input.MAX_NAME)));
        // A bare handle may be an ordinary word. A full name or an address is not.
        if (name.contains(" ") || name.contains("@")) {
            words.add(name);
        }
        var erasures = alone(null, transaction -> remember(transaction, name, words, project));
        var by = new Author(caller.identity().name(), true);
        var issues = issuesChangedBy(new Eraser(erasures), project);
        issues.forEach((issueId, key) ->
                alone(null, transaction -> new IssueErasure(transaction, issueId, erasures).run(key, null, words, by)));
        return new ErasedPerson(Objects.requireNonNull(erasures.getFirst().pseudonym()), issues.size());
    }

    static Trace trace(Trace.Kind kind, String text) {
        return Trace.of(kind, text, Secrets.random(16));
    }

    /** From here on imports leave the person out, so the search that follows misses nothing. */
    private static List<Erased> remember(
            Transaction transaction, String name, List<String> words, @Nullable String project) {
        var sql = transaction.sql();
        var pseudonym = ErasureRows.affecting(sql, List.of()).stream()
                .filter(erased -> erased.trace().is(name))
                .flatMap(erased -> Stream.ofNullable(erased.pseudonym()))
                .findFirst()
                .orElseGet(() -> "erased-" + Secrets.random(4));
        var erasures = new ArrayList<Erased>();
        erasures.add(new Erased(null, project, null, pseudonym, trace(Trace.Kind.WORD, name)));
        words.forEach(word -> erasures.add(new Erased(null, project, null, null, trace(Trace.Kind.WORD, word))));
        erasures.add(new Erased(null, project, null, null, trace(Trace.Kind.MENTION, "@" + name)));
        erasures.forEach(erased -> ErasureRows.insert(sql, erased));
        if (project == null) {
            ErasureRows.retireTokens(sql, name, pseudonym, transaction.now());
        }
        return erasures;
    }

    private Map<Long, IssueKey> issuesChangedBy(Eraser eraser, @Nullable String project) {
        var issues = new LinkedHashMap<Long, IssueKey>();
        long last = core.watch().sync().position();
        for (long after = 0; after < last; ) {
            var page = project == null
                    ? core.log().read(after, last, SCAN_PAGE)
                    : core.log().readProjects(Set.of(project), after, last, SCAN_PAGE);
            page.events().stream()
                    .filter(event -> !issues.containsKey(event.issueId())
                            && !eraser.event(event).equals(event))
                    .forEach(event -> issues.put(event.issueId(), event.issue()));
            after = page.through();
        }
        return issues;
    }

    /** Every body that a post has had. */
    private static List<String> wordings(Sql sql, long issueId, int post) {
        var bodies = new LinkedHashSet<String>();
        EventLog.forEach(sql, issueId, recorded -> {
            switch (recorded.event()) {
                case Event.IssueOpened e when post == 0 -> bodies.add(e.body());
                case Event.CommentPosted e when e.post() == post -> bodies.add(e.body());
                case Event.CommentEdited e when e.post() == post -> bodies.add(e.body());
                default -> {}
            }
        });
        if (bodies.isEmpty()) {
            throw Refusal.notFound("Comment " + post);
        }
        return List.copyOf(bodies);
    }

    private static String erasable(String field, @Nullable String value, int longest) {
        var text = Input.unmasked(field, value, longest);
        if (text.length() < SHORTEST) {
            throw Refusal.invalid(field, "must have at least " + SHORTEST + " characters");
        }
        return text;
    }

    private <R> R alone(Change.@Nullable Once<R> once, Function<Transaction, R> work) {
        return core.ledger()
                .write(new Change<>(Change.Priority.ALONE, List.of(), 0, once, work))
                .result();
    }
}
