package dev.precedent.domain.verdict;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.domain.fact.Trial;
import dev.precedent.domain.issue.Status;
import dev.precedent.domain.knowledge.Knowledge.WorkaroundEntry;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StackTest {

    private static Story truncatedMessages() {
        return new Story("mpich", "Large messages are truncated over UCX")
                .fails("ucx@1.16.0 mpich@4.2.0 gcc@14.1.0 zen3")
                .works("ucx@1.15.0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ucx@1.16.0 mpich@4.2.0 gcc@14.1.0 zen3 hdf5@1.14.3 | fails
            ucx@v1.16                                          | fails
            ucx@1.16.0 mpich@4.2.0 x86_64                      | fails
            ucx@1.15.0 mpich@4.2.0                             | works
            ucx@1.16.0 mpich@4.2.0 gcc@12.3.0                  | likely-fails
            ucx@1.16.0 mpich@4.2.0 aarch64                     | likely-fails
            ucx@1.16.0 openmpi@5.0.3                           | likely-fails
            ucx@1.17.0 mpich@4.2.1                             | likely-fails
            ucx@1.16.0-rc2 mpich@4.2.0                         | likely-fails
            ucx@1.15.1 mpich@4.2.0                             | likely-works
            ucx@1.12.0                                         | likely-works
            ucx@2.0.0 mpich@4.2.0                              | unknown
            ucx@1.16.0 mpich@3.4.3                             | unknown
            ucx@                                               | unknown
            gcc@14.1.0                                         | unknown
            gcc@14.1.0 zen3 openmpi@5.0.3                      | unrelated
            hdf5@1.14.3                                        | unrelated
            """)
    void judgesByTheVersionsThatMatter(String stack, String verdict) {
        assertThat(truncatedMessages().verdict(stack)).isEqualTo(verdict);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ucx@1.16.0 aarch64     | fails
            ucx@1.16.0 zen3        | works
            ucx@1.16.0             | mixed
            ucx@1.16.1 aarch64     | likely-fails
            ucx@1.16.1 zen3        | unknown
            aarch64                | fails
            hdf5@1.14.3 x86_64     | unrelated
            """)
    void aPlatformMattersOnceAWorkingRunDiffersInIt(String stack, String verdict) {
        var story = new Story("ucx", "Atomics lose updates")
                .fails("ucx@1.16.0 aarch64")
                .works("ucx@1.16.0 x86_64");
        assertThat(story.verdict(stack)).isEqualTo(verdict);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4.0.7    | likely-works
            4.1.1    | works
            4.1.2    | fails
            4.1.6rc1 | fails
            4.1.6    | works
            4.1.10   | works
            4.2.0    | likely-fails
            5.0.1    | fails
            5.0.2    | works
            5.1.0    | likely-works
            main     | likely-works
            """)
    void followsDeclaredVersionsBranchByBranch(String version, String verdict) {
        var story = new Story("openmpi", "Collective write deadlocks")
                .fix("openmpi", "4.1", "4.1.2", "4.1.6")
                .fix("openmpi", "5.0", "5.0.0", "5.0.2");
        assertThat(story.verdict("openmpi@" + version)).isEqualTo(verdict);
    }

    @Test
    void explainsWithEvidenceAndMarksInference() {
        var seen = truncatedMessages().check("ucx@1.16.0 mpich@4.2.0").orElseThrow();
        var inferred = truncatedMessages().check("ucx@1.17.0 gcc@13.2.0").orElseThrow();

        assertThat(seen.explanation()).isEqualTo("Seen failing with ucx 1.16.0 and mpich 4.2.0.");
        assertThat(seen.inferred()).isFalse();
        assertThat(seen.evidence()).extracting(evidence -> evidence.position()).containsExactly(2L);
        assertThat(inferred.inferred()).isTrue();
        assertThat(inferred.explanation())
                .startsWith("Inferred: ucx 1.17.0 is newer than 1.16.0, which fails, and no fix is known.")
                .contains("mpich 4.2.0");
    }

    @Test
    void aWorkingRunOnOtherHardwareDoesNotClearAVersion() {
        var story = new Story("ucx", "Stalls").fails("ucx@1.16.0 slingshot").works("ucx@1.17.0 infiniband");

        assertThat(story.verdict("ucx@1.18.0 slingshot")).isEqualTo("likely-fails");
        assertThat(story.verdict("ucx@1.18.0 infiniband")).isNotEqualTo("likely-fails");
    }

    @Test
    void aMovingBranchOfOneSuspectDoesNotHideTheFailingVersionOfAnother() {
        var story = new Story("mpich", "Fails over UCX").fails("mpich@main ucx@1.16.0");

        assertThat(story.verdict("mpich@4.2.1 ucx@1.16.0")).isEqualTo("likely-fails");
        assertThat(story.verdict("mpich@4.2.1")).isEqualTo("unknown");
    }

    @Test
    void anyOneOfSeveralFailingPlatformsMatches() {
        assertThat(new Story("ucx", "Fails on A100 and H100")
                        .fails("ucx@1.19.0 a100 h100")
                        .verdict("ucx@1.19.0 h100 gcc@13"))
                .isEqualTo("fails");
    }

    @Test
    void oneVersionCanFailFromOneBuildAndWorkFromAnother() {
        var story = new Story("ucx", "Stalls").fails("ucx@1.16.0/vendor").works("ucx@1.16.0/self-built");

        assertThat(Stream.of("/vendor", "/self-built", "").map(origin -> story.verdict("ucx@1.16.0" + origin)))
                .containsExactly("fails", "works", "mixed");
    }

    @Test
    void aFixOutdatesAnEarlierFailureOnAMovingBranchButNotALaterOne() {
        var story = new Story("ucx", "Stalls").fails("ucx@main").fix("ucx", null, null, "1.17.0");
        assertThat(story.verdict("ucx@main")).isEqualTo("works");

        story.fails("ucx@1.18.0");
        assertThat(Stream.of("1.17.0", "1.18.0", "1.18.1").map(version -> story.verdict("ucx@" + version)))
                .containsExactly("works", "fails", "likely-fails");
    }

    @Test
    void aFixedIssueSaysNothingOfNewerVersionsUntilItsFixIsDeclared() {
        assertThat(truncatedMessages().status(Status.of(Status.State.FIXED)).verdict("ucx@1.17.0"))
                .isEqualTo("unknown");
    }

    @Test
    void onlyAnUpgradeRetiresAWorkaround() {
        var story = truncatedMessages()
                .tried("UCX_RNDV_THRESH=8192", Trial.Result.WORKS)
                .tried("UCX_TLS=tcp", Trial.Result.FAILS)
                .fix("ucx", null, null, "1.17.0");

        assertThat(story.check("ucx@1.18.0").orElseThrow().unnecessaryWorkarounds())
                .extracting(WorkaroundEntry::text)
                .containsExactly("UCX_RNDV_THRESH=8192");
        assertThat(story.check("ucx@1.15.0").orElseThrow().unnecessaryWorkarounds())
                .isEmpty();
        assertThat(story.check("ucx@1.16.0 UCX_RNDV_THRESH=8192").orElseThrow().explanation())
                .endsWith("You already use the workaround UCX_RNDV_THRESH=8192.");
    }

    @Test
    void ranksWhatHitsTheStackAboveWhatMerelySharesSomethingWithIt() {
        String stack = "ucx@1.16.0 mpich@4.2.0 hwloc@2.10.0 gcc@14.1.0 zen3";
        var ranks = Stream.of(
                        truncatedMessages(),
                        new Story("ucx", "Leaks").fails("ucx@1.15.0"),
                        new Story("ucx", "Stalls")
                                .fix("ucx", null, null, "1.14.0")
                                .tried("UCX_TLS=rc", Trial.Result.WORKS),
                        new Story("ucx", "Crashes").fails("ucx@1.19.0"),
                        new Story("lammps", "Wrong energies").fails("lammps@20231121 hwloc@2.10.0 gcc@14.1.0"))
                .map(story -> -story.check(stack).orElseThrow().rank());

        assertThat(ranks).isSorted().doesNotHaveDuplicates();
    }

    @Test
    void aCompilerIsASuspectWhenAnotherVersionOfItWorks() {
        var story = new Story("lammps", "Wrong energies")
                .fails("lammps@20231121 gcc@14.1.0")
                .works("gcc@13.2.0");

        assertThat(story.verdict("gcc@14.1.0 openmpi@5.0.3")).isEqualTo("likely-fails");
        assertThat(story.verdict("gcc@13.2.0 lammps@20231121")).isEqualTo("works");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            slurm@22.05.8 | likely-works
            slurm@23.02   | mixed
            slurm@23      | mixed
            slurm@23.02.7 | works
            slurm@23.11   | fails
            slurm@23.11.0rc1 | likely-fails
            slurm@24.05.1 | likely-fails
            slurm@23.02 slurm@23.11 | fails
            """)
    void aShortVersionMayLieOnBothSidesOfAFixAndALaterBranchMayLackIt(String stack, String verdict) {
        var story = new Story("slurm", "Steps hang")
                .fix("slurm", "23.02", "23.02.2", "23.02.6")
                .fix("slurm", "23.11", "23.11.0", null);
        assertThat(story.verdict(stack)).isEqualTo(verdict);
    }

    @Test
    void aFailureBeforeTheDeclaredStartIsShownBesideTheDeclaration() {
        var story = new Story("hdf5", "Writes are lost")
                .fix("hdf5", null, "1.14.2", "1.14.5")
                .fails("hdf5@1.14.1");
        assertThat(story.verdict("hdf5@1.14.1")).isEqualTo("mixed");
        assertThat(story.verdict("hdf5@1.14.0")).isEqualTo("works");
        assertThat(story.works("hdf5@1.14.1").verdict("hdf5@1.14.1")).isEqualTo("mixed");
    }

    @Test
    void aFaultThatCameBackHitsLaterVersionsThoughTheIssueIsFixed() {
        var story = new Story("hdf5", "Writes are lost")
                .fix("hdf5", null, "1.14.0", "1.14.2")
                .status(Status.of(Status.State.FIXED))
                .fails("hdf5@1.14.4");
        assertThat(story.verdict("hdf5@1.14.3")).isEqualTo("works");
        var later = story.check("hdf5@1.14.5").orElseThrow();
        assertThat(later.verdict().id()).isEqualTo("likely-fails");
        assertThat(later.explanation()).endsWith("The fault came back after its fix.");
    }

    @Test
    void aRuntimeAloneOnlySuggestsTheFaultOfALibraryOnIt() {
        var story = new Story("webpack", "The build stops")
                .fails("webpack@5.40.0 node@18.12.0")
                .works("webpack@5.40.0 node@16.14.0");
        assertThat(story.verdict("node@18.12.0 webpack@5.40.0")).isEqualTo("fails");
        assertThat(story.verdict("node@18.12.0")).isEqualTo("likely-fails");
    }

    @Test
    void aFaultMayBeDeclaredAgainAfterItsFix() {
        var story = new Story("hdf5", "Writes are lost")
                .fix("hdf5", null, "1.14.0", "1.14.2")
                .fix("hdf5", null, "1.14.4", null);
        assertThat(story.verdict("hdf5@1.14.3")).isEqualTo("works");
        assertThat(story.verdict("hdf5@1.14.5")).isEqualTo("fails");
    }

    @ParameterizedTest
    @CsvSource({
        "1.8.0_392, fails",
        "8u392, fails",
        "8.0.412, works",
        "1.8.0_412-b08, works",
        "1.8, mixed",
        "1.7.0_80, likely-works"
    })
    void knowsTheSpellingsOfOldJava(String version, String verdict) {
        var story = new Story("openjdk", "The compiler crashes").fix("openjdk", "8", "8u362", "1.8.0_402");
        assertThat(story.verdict("openjdk@" + version)).isEqualTo(verdict);
    }
}
