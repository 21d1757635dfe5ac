package dev.precedent.domain.verdict;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.domain.issue.Status;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FlagsTest {

    @ParameterizedTest
    @CsvSource({"4.1.5,0", "4.1.6,1", "4.1.8,1", "5.0.1,0", "5.0.2,1", "5.1.0,1", "main,1", "1a2b3c4d,0"})
    void aFailureOnAFixedVersionIsARegression(String version, int flags) {
        var story = new Story("openmpi", "Deadlock")
                .fix("openmpi", "4.1", null, "4.1.6")
                .fix("openmpi", "5.0", null, "5.0.2")
                .fails("openmpi@" + version);

        assertThat(story.flags()).hasSize(flags).allMatch(flag -> flag.kind() == Flag.Kind.REGRESSION);
    }

    @Test
    void theReportsThatLedToAFixAreNoRegression() {
        var story = new Story("openmpi", "Deadlock")
                .fails("openmpi@main")
                .fails("openmpi@5.0.1")
                .fix("openmpi", null, null, "4.1.6")
                .openedWith("openmpi@4.1.x");

        assertThat(story.flags()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ucx@1.15.0 infiniband        | slingshot
            ucx@1.16.0 slingshot         | ucx <1.16
            ucx@1.15.0 UCX_TLS=rc        | UCX_TLS=tcp
            ucx@1.14.1 slingshot ubuntu  |
            gcc@14.1.0                   |
            """)
    void aFailureOutsideWhatADecisionCoversIsGroundsToReopen(String failing, String contradicted) {
        var story = new Story("upcxx", "Atomics fail")
                .status(unsupported("ucx@<1.16 slingshot UCX_TLS=tcp"))
                .fails(failing);

        assertThat(story.flags())
                .hasSize(contradicted == null ? 0 : 1)
                .allMatch(flag ->
                        flag.kind() == Flag.Kind.REOPEN && flag.explanation().endsWith("only " + contradicted + "."));
    }

    @Test
    void anUnsupportedConfigurationIsByDefaultThatOfTheOpeningPost() {
        var story = new Story("upcxx", "Atomics fail").openedWith("slingshot").status(unsupported(null));
        assertThat(story.flags()).isEmpty();

        assertThat(story.fails("infiniband").flags()).extracting(Flag::kind).containsExactly(Flag.Kind.REOPEN);
        assertThat(story.status(Status.OPEN).flags()).isEmpty();
    }

    private static Status unsupported(String covers) {
        return new Status(
                Status.State.NOT_PURSUED,
                Status.Reason.UNSUPPORTED_CONFIG,
                null,
                covers == null ? null : Story.configuration(covers));
    }
}
