package dev.precedent.store.log;

import dev.precedent.domain.command.Command;
import dev.precedent.domain.command.ImportedThread;
import dev.precedent.domain.command.Linking;
import dev.precedent.domain.command.Reading;
import dev.precedent.domain.event.Draft;
import dev.precedent.domain.event.Event;
import dev.precedent.domain.fact.Claim;
import dev.precedent.domain.fact.Component;
import dev.precedent.domain.fact.Conclusion;
import dev.precedent.domain.fact.Configuration;
import dev.precedent.domain.fact.Finding;
import dev.precedent.domain.fact.Fix;
import dev.precedent.domain.fact.Link;
import dev.precedent.domain.fact.Observation;
import dev.precedent.domain.fact.Outcome;
import dev.precedent.domain.fact.Platform;
import dev.precedent.domain.fact.Question;
import dev.precedent.domain.fact.Reference;
import dev.precedent.domain.fact.Signature;
import dev.precedent.domain.fact.Span;
import dev.precedent.domain.fact.Trial;
import dev.precedent.domain.fact.Workaround;
import dev.precedent.domain.issue.Author;
import dev.precedent.domain.issue.IssueKey;
import dev.precedent.domain.issue.IssueState;
import dev.precedent.domain.issue.Status;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Random changes of every kind, over few enough values that they often meet. */
final class RandomHistory {
    private static final int ISSUES = 6;

    private final Random random;

    RandomHistory(long seed) {
        random = new Random(seed);
    }

    /** The change keeps its own seed, since the ledger may run it twice. */
    Change<Boolean> next() {
        long seed = random.nextLong();
        return new Change<>(
                Change.Priority.INTERACTIVE,
                List.of(),
                0,
                null,
                transaction -> new RandomHistory(seed).apply(transaction));
    }

    private boolean apply(Transaction transaction) {
        var author = new Author("user" + random.nextInt(3), random.nextBoolean());
        var key = key();
        var issue = transaction.issues().find(key).orElse(null);
        if (issue == null) {
            var filed = new Draft(new Event.IssueOpened(text(), text(), List.of(), null), author);
            transaction.open(
                    key.project(),
                    key.number(),
                    key.number() % 2 == 0 ? filed : thread(key, author).opening(transaction.now()));
            return true;
        }
        switch (random.nextInt(8)) {
            case 0 ->
                Linking.link(
                                issue,
                                pick(Link.Kind.values()),
                                transaction.issues().get(key()),
                                transaction.issues()::get)
                        .forEach(step -> transaction.append(step.issue(), new Draft(step.event(), author)));
            case 1 ->
                Linking.unlink(issue, transaction.issues().get(key()))
                        .forEach(step -> transaction.append(step.issue(), new Draft(step.event(), author)));
            case 2 -> reading(issue).decide(issue).forEach(draft -> transaction.append(issue, draft));
            case 3 ->
                (issue.head().upstream() == null
                                ? List.of(new Draft(new Event.FailureOccurred(observation(), null, null), author))
                                : thread(key, author).decide(issue, transaction.now()))
                        .forEach(draft -> transaction.append(issue, draft));
            default ->
                command(issue)
                        .decide(issue, author)
                        .forEach(event -> transaction.append(issue, new Draft(event, author)));
        }
        return true;
    }

    private Command command(IssueState issue) {
        var facts = issue.facts();
        return switch (random.nextInt(facts.isEmpty() ? 6 : 7)) {
            case 0 -> new Command.PostComment(text());
            case 1 -> new Command.EditPost(random.nextInt(4), text());
            case 2 -> new Command.DeleteComment(random.nextInt(4));
            case 3 -> new Command.Describe(text(), null, List.of(text()), List.of(text()));
            case 4 -> new Command.ChangeStatus(status());
            case 5 -> new Command.StateFact(claim());
            default ->
                new Command.RetractFact(
                        facts.get(random.nextInt(facts.size())).id(),
                        null,
                        random.nextBoolean() ? "zen3" : null,
                        text());
        };
    }

    private Reading reading(IssueState issue) {
        var findings = Stream.generate(() -> new Finding(
                claim(), new Span(random.nextInt(issue.head().progress().posts()), 0, random.nextInt(2), false)));
        return new Reading(
                issue.head(),
                0,
                issue.posts(),
                findings.limit(random.nextInt(5))
                        .filter(finding -> finding.span().post() < Reading.PAGE_SIZE)
                        .toList());
    }

    private ImportedThread thread(IssueKey key, Author author) {
        var time = Instant.parse("2024-01-01T00:00:00.123456Z").plusSeconds(random.nextInt(1_000));
        var comment =
                new ImportedThread.Comment("c" + random.nextInt(3), author, text(), time, null, random.nextInt(9) == 0);
        return new ImportedThread(
                key.project(),
                new Event.Origin("r" + key.number(), null, time),
                null,
                text(),
                text(),
                author,
                time,
                List.of(text()),
                null,
                status(),
                null,
                List.of(comment),
                List.of(claim()));
    }

    private Claim claim() {
        return switch (random.nextInt(8)) {
            case 0 -> observation();
            case 1 -> new Workaround(text());
            case 2 -> new Trial(new Workaround(text()), pick(Trial.Result.values()), Configuration.EMPTY, text());
            case 3 ->
                new Signature(
                        Signature.Kind.CRASH,
                        text(),
                        List.of("frame"),
                        List.of(),
                        "1:" + random.nextInt(2),
                        random.nextBoolean());
            case 4 -> new Question(text());
            case 5 -> new Reference(Reference.Relation.DUPLICATE_OF, "p", "r" + random.nextInt(ISSUES), null);
            case 6 -> new Fix("ucx", null, null, "1." + random.nextInt(3));
            default -> new Conclusion(status());
        };
    }

    private Observation observation() {
        var configuration = new Configuration(
                List.of(new Component("ucx", "1." + random.nextInt(3))),
                List.of(new Platform("zen3", Platform.Kind.CPU)),
                List.of(text()));
        return new Observation(pick(Outcome.values()), configuration, null);
    }

    private Status status() {
        return random.nextBoolean()
                ? Status.of(pick(Status.State.values()))
                : new Status(
                        Status.State.NOT_PURSUED,
                        pick(Status.Reason.values()),
                        text(),
                        observation().configuration());
    }

    private IssueKey key() {
        return new IssueKey("p", 1 + random.nextInt(ISSUES));
    }

    private String text() {
        return pick(new String[] {"plain", "nul \0 and \033[0m", "\"q\" \\ {a,b} NULL", "崩溃 🙂"});
    }

    private <T> T pick(T[] options) {
        return options[random.nextInt(options.length)];
    }
}
