package dev.precedent.store.log;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.domain.Refusal;
import dev.precedent.domain.issue.IssueState;
import dev.precedent.domain.knowledge.Issue;
import dev.precedent.domain.knowledge.Snapshot;
import dev.precedent.store.TestDatabase;
import dev.precedent.store.sql.Database;
import dev.precedent.store.state.IssueStore;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RebuildTest {
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 20270102})
    void aRebuildFromTheLogEqualsTheLiveState(long seed) {
        try (var database = TestDatabase.fresh()) {
            write(database, seed);
            var store = new IssueStore(database);
            var live = load(store);
            var projections = new Projections(database, Clock.systemUTC());

            assertThat(projections.verify().differing()).isEmpty();
            assertThat(live)
                    .hasSize(6)
                    .allSatisfy(issue -> assertThat(issue)
                            .isEqualTo(Issue.of(new EventLog(database)
                                    .replay(issue.head().id(), Long.MAX_VALUE)
                                    .orElseThrow())));

            database.with(sql -> sql.update("truncate issues, posts, facts"));
            assertThat(projections.rebuild().differing()).hasSize(6);
            assertThat(load(store)).isEqualTo(live);
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {4, 5})
    void aSnapshotWithLaterEventsEqualsTheIssueThen(long seed) {
        try (var database = TestDatabase.fresh()) {
            write(database, seed);
            int applied = 0;
            for (long id : new IssueStore(database).ids(0, 100)) {
                var events = new EventLog(database)
                        .readIssue(id, 0, Long.MAX_VALUE, 10_000)
                        .events();
                for (int from = 1; from < events.size(); from++) {
                    int to = Math.min(events.size(), from + 1 + from % 4);
                    var before = IssueState.replay(events.subList(0, from));
                    var then = Issue.of(IssueState.replay(events.subList(0, to)));
                    var after = new Snapshot(Issue.of(before), before.facts()).after(events.subList(from, to));
                    if (after.isPresent()) {
                        var issue = after.get().issue();
                        assertThat(List.of(issue.head(), issue.body(), issue.knowledge()))
                                .isEqualTo(List.of(then.head(), then.body(), then.knowledge()));
                        applied++;
                    }
                }
            }
            assertThat(applied).isGreaterThan(100);
        }
    }

    /** Bursts of random length, so that changes meet both inside a batch and across batches. */
    private static void write(Database database, long seed) {
        var history = new RandomHistory(seed);
        var bursts = new Random(seed);
        try (var ledger = new Ledger(database, new LogWatch(database), Clock.systemUTC())) {
            for (int i = 0; i < 60; i++) {
                for (var sent : Stream.generate(history::next)
                        .limit(1 + bursts.nextInt(20))
                        .map(ledger::submit)
                        .toList()) {
                    assertThat(sent.handle((written, failure) -> failure == null || failure instanceof Refusal)
                                    .join())
                            .as("%s", sent)
                            .isTrue();
                }
            }
        }
    }

    private static List<Issue> load(IssueStore store) {
        var issues = new ArrayList<Issue>();
        store.forEach(store.ids(0, 100), IssueStore.Extent.WHOLE, issues::add);
        issues.sort(Comparator.comparingLong(issue -> issue.head().id()));
        return issues;
    }
}
