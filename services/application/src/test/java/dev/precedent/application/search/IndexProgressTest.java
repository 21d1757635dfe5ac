package dev.precedent.application.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.store.state.ChangedIssues.Changed;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class IndexProgressTest {
    private static final long LARGE = 1000;

    private final IndexProgress progress = new IndexProgress(0);

    @Test
    void anAnswerIsBehindUntilEveryEarlierChangeIsVisible() throws InterruptedException {
        progress.add(List.of(new Changed(1, 1, 10, 0), new Changed(3, 3, 10, 0)), 5, LARGE);
        progress.putSmall(progress.nextSmall(1));
        progress.refreshedSmall();
        assertThat(progress.await(2, Duration.ZERO)).isTrue();
        assertThat(progress.await(3, Duration.ZERO)).isFalse();
        indexSmall();
        assertThat(progress.await(5, Duration.ZERO)).isTrue();
    }

    @Test
    void aStormOnALargeIssueIsNotWaitedForButIsOwnedUpTo() throws InterruptedException {
        for (int position = 1; position <= 5; position++) {
            progress.add(List.of(new Changed(1, position, LARGE, 0)), position, LARGE);
            long id = progress.nextLarge(Duration.ZERO).orElseThrow();
            progress.refreshedLarge(id, Duration.ofDays(1).toNanos());
        }
        progress.add(List.of(new Changed(1, 6, LARGE, 0), new Changed(7, 7, 10, 0)), 7, LARGE);
        assertThat(progress.nextLarge(Duration.ZERO)).isEmpty();
        assertThat(indexSmall()).containsExactly(7L);
        assertThat(progress.await(7, Duration.ofDays(1))).isFalse();
        assertThat(progress.visible()).isEqualTo(5);
    }

    @Test
    void aRedactionIsDoneOnlyWhenTheFilesArePurged() {
        progress.add(List.of(new Changed(1, 4, 10, 4)), 6, LARGE);
        assertThat(progress.purgeDue()).isZero();
        indexSmall();
        assertThat(progress.clean()).isEqualTo(3);
        progress.purged(progress.purgeDue());
        assertThat(progress.clean()).isEqualTo(6);
    }

    private List<Long> indexSmall() {
        var batch = progress.nextSmall(100);
        progress.putSmall(batch);
        progress.refreshedSmall();
        return batch;
    }
}
