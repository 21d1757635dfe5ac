package dev.precedent.domain.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.domain.event.Draft;
import dev.precedent.domain.event.Event;
import dev.precedent.domain.event.Recorded;
import dev.precedent.domain.fact.Claim;
import dev.precedent.domain.fact.Component;
import dev.precedent.domain.fact.Conclusion;
import dev.precedent.domain.fact.Configuration;
import dev.precedent.domain.fact.Finding;
import dev.precedent.domain.fact.Observation;
import dev.precedent.domain.fact.Outcome;
import dev.precedent.domain.fact.Question;
import dev.precedent.domain.fact.Span;
import dev.precedent.domain.fact.Workaround;
import dev.precedent.domain.issue.Author;
import dev.precedent.domain.issue.IssueKey;
import dev.precedent.domain.issue.IssueState;
import dev.precedent.domain.issue.Status;
import dev.precedent.domain.knowledge.Issue;
import dev.precedent.domain.knowledge.Knowledge;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReadingTest {
    private static final Author AUTHOR = new Author("user1", false);
    private static final IssueKey KEY = new IssueKey("p", 1);
    private static final Workaround REBOOT = new Workaround("reboot");

    private final IssueState issue = IssueState.opened(new Recorded(
            1, 1, KEY, new Event.IssueOpened("body", "title", List.of(), null), AUTHOR, Instant.EPOCH, null));

    @Test
    void readingAgainAppendsOnlyDifferences() {
        assertThat(read(REBOOT, new Question("Which?"))).hasSize(2);
        assertThat(read(REBOOT, new Question("Which?"))).isEmpty();
        assertThat(read(REBOOT)).containsExactly(new Event.FactWithdrawn(3));
        assertThat(issue.head().progress().revision()).isEqualTo(1);
    }

    @Test
    void aRetractedFactStaysRetractedWhenItIsLostAndFoundAgain() {
        read(REBOOT);
        run(new Command.RetractFact(2, null, null, "a joke"));

        assertThat(read()).isEmpty();
        assertThat(read(REBOOT)).isEmpty();
        assertThat(Issue.of(issue).knowledge().workarounds()).isEmpty();
    }

    @Test
    void aRetractedVersionStaysOutOfABetterReadersWiderObservation() {
        read(fails("cuda"));
        run(new Command.RetractFact(2, null, null, "the driver's ceiling"));
        read(fails("cuda", "ucx"));

        assertThat(Issue.of(issue).knowledge().versions())
                .extracting(Knowledge.VersionEntry::component)
                .containsExactly("ucx");
    }

    @Test
    void aReadingIsOutdatedOnlyByChangesToItsPage() {
        var early = new Reading(issue.head(), 0, issue.posts(), List.of());
        IntStream.range(1, Reading.PAGE_SIZE).forEach(i -> run(new Command.PostComment("c")));
        var full = new Reading(issue.head(), 0, issue.posts(), List.of());
        run(new Command.PostComment("on the next page"));
        assertThat(List.of(early.outdatedFor(issue.head()), full.outdatedFor(issue.head())))
                .containsExactly(true, false);

        run(new Command.EditPost(3, "changed"));
        assertThat(full.outdatedFor(issue.head())).isTrue();
    }

    @Test
    void theReaderOnlySuggestsAStatusAndAMaintainerOverrulesIt() {
        read(new Conclusion(Status.of(Status.State.FIXED)));
        assertThat(Issue.of(issue).status()).isEqualTo(Status.OPEN);
        assertThat(Issue.of(issue).suggestion()).isNotNull();

        run(new Command.ChangeStatus(Status.OPEN));
        assertThat(Issue.of(issue).suggestion()).isNull();
    }

    private static Observation fails(String... names) {
        return new Observation(
                Outcome.FAILS,
                new Configuration(
                        Stream.of(names).map(name -> new Component(name, "1.0")).toList(), List.of(), List.of()),
                null);
    }

    private List<Event> read(Claim... claims) {
        var findings = Stream.of(claims)
                .map(claim -> new Finding(claim, new Span(0, 0, 4, false)))
                .toList();
        var events = new Reading(issue.head(), 0, issue.posts(), findings)
                .decide(issue).stream().map(Draft::event).toList();
        events.forEach(this::append);
        return events;
    }

    private void run(Command command) {
        command.decide(issue, AUTHOR).forEach(this::append);
    }

    private void append(Event event) {
        issue.evolve(new Recorded(issue.head().progress().position() + 1, 1, KEY, event, AUTHOR, Instant.EPOCH, null));
    }
}
