package dev.precedent.store.log;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.domain.Refusal;
import dev.precedent.domain.knowledge.Issue;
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
