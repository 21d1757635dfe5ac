package dev.precedent.reader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.STRING;

import dev.precedent.domain.fact.Configuration;
import dev.precedent.domain.fact.Trial;
import dev.precedent.domain.issue.Discussion;
import dev.precedent.domain.issue.Post;
import dev.precedent.reader.catalog.Catalog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThreadReaderTest {
    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '^', textBlock = """
            GCC 14.1.0 on Skylake with UCX main crashes.¶¶So does UCX 1.16.0. => fails gcc@14.1.0,ucx@main;skylake; | fails gcc@14.1.0,ucx@1.16.0;skylake;
            It hangs with UCX 1.16.0.¶¶```¶UCX_TLS=rc mpirun ./a.out¶``` => fails ucx@1.16.0;;UCX_TLS=rc
            Our own build of UCX 1.16.0 hangs. The vendor UCX 1.16.0 works. => fails ucx@1.16.0/self-built;; | works ucx@1.16.0/vendor;;
            MPICH 4.2.0 with its embedded UCX 1.15.0 hangs. => fails mpich@4.2.0,ucx@1.15.0/bundled;;
            """)
    void keepsWhichCombinationFailed(String written, String configurations) {
        assertThat(Threads.known(written).observations())
                .extracting(
                        seen -> seen.outcome().id() + " " + seen.configuration().key())
                .containsExactly(configurations.split(" \\| ", -1));
    }

    @Test
    void aPlainCommentMakesUpForAVagueReport() {
        assertThat(Threads.known("Our cluster", "Details to follow. // u: It fails with UCX 1.16.0.")
                        .observations())
                .extracting(
                        seen -> seen.outcome().id() + " " + seen.configuration().key())
                .singleElement(STRING)
                .startsWith("fails")
                .contains("1.16.0");
    }

    @Test
    void namesTheSymptom() {
        assertThat(Threads.known("Stuck", "2.1.0 deadlocks.")
                        .observations()
                        .getFirst()
                        .symptom())
                .isEqualTo("hang");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '^', textBlock = """
            Feature request: run on Windows => It would be nice to have ACME_POOL=0 in 2.2.0.
            Bump numpy to 2.0.1 => Tested on Ubuntu with Python 3.12.2.
            Reusing a solver => How do I keep the factors in 2.1.0? We have H100 nodes.
            Plans for the spring => Nothing is broken. We will move to CUDA 12.4.
            """)
    void readsNoRunsWhereNothingFailed(String title, String written) {
        var known = Threads.known(title, written);
        assertThat(known.observations()).isEmpty();
        assertThat(known.workarounds()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '^', textBlock = """
            // m: Which compiler is it? How many ranks do you run? => Which compiler is it? | How many ranks do you run?
            // m: Which compiler is it? // r: clang =>
            // m: Which compiler is it? // r: I will check tomorrow. => Which compiler is it?
            // m: Which compiler is it? // u: I see it too. => Which compiler is it?
            // m: Which compiler is it? How many ranks do you run? // r: > Which compiler is it?¶¶clang => How many ranks do you run?
            // m: Which compiler is it? // m: Closing as stale. =>
            // u: Is there any update on this? =>
            Is this a known problem? => Is this a known problem?
            Is this a known problem? // m: It is new to us. =>
            ^### Which version are you using?¶2.1.0^ =>
            """)
    void keepsOnlyQuestionsThatWait(String written, String questions) {
        assertThat(Threads.afterReport(written).openQuestions())
                .extracting(question -> question.claim().text())
                .containsExactly(questions == null ? new String[0] : questions.split(" \\| ", -1));
    }

    @Test
    void dropsTheOpeningQuestionsWhenTheAnswersWereNotGiven() {
        var thread = Threads.of("Crash", "Is this a known problem?");
        var opening = thread.posts().getFirst();
        var stretch = new Discussion("acme", "Crash", List.of(opening, Post.unsaved(300, opening.author(), "Thanks.")));
        assertThat(Threads.READER.read(stretch)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '^', textBlock = """
            See #12 and other/widget#7. => reference:mentions:null:12 | reference:mentions:widget:7
            See https://example.org/team/acme/issues/12. => reference:mentions:null:12
            See WIDGET-1234, not SHA-256. => reference:mentions:widget:WIDGET-1234
            // m: Related to #5. Closing as a duplicate of #7. => reference:mentions:null:5 | reference:duplicate-of:null:7
            // m: This is not a duplicate of #7. => reference:mentions:null:7
            ```¶#12 0x00007f3d in main ()¶``` =>
            """)
    void readsReferences(String written, String keys) {
        assertThat(Threads.afterReport(written).references())
                .extracting(reference -> reference.claim().key())
                .containsExactly(keys == null ? new String[0] : keys.split(" \\| ", -1));
    }

    @Test
    void saysWhatARefusalCoversAndWhatWouldReopenIt() {
        var status = Threads.afterReport(
                        "It is on an A100. // m: We do not support Alpine. Closing; reopen if it shows on a supported system.")
                .conclusion()
                .claim()
                .status();
        assertThat(status.covers().key()).isEqualTo(";alpine;");
        assertThat(status.reopenWhen()).isEqualTo("it shows on a supported system");
    }

    @Test
    void givesATrialAStackAndACostOnlyIfThePostDoes() {
        var trials = Threads.afterReport(
                        "// m: Try ACME_POOL=0. // r: Works, but slowly. // u: ACME_POOL=0 does not help on H100.")
                .workarounds()
                .getFirst()
                .trials();
        assertThat(trials.getFirst().configuration()).isEqualTo(Configuration.EMPTY);
        assertThat(trials.getFirst().note()).isEqualTo("Works, but slowly.");
        assertThat(trials.getLast().configuration().key()).isEqualTo(";h100;");
        assertThat(trials.getLast().outcome()).isEqualTo(Trial.Result.FAILS);
    }

    @Test
    void pointsIntoTheBodyAsStored() {
        var body =
                "\033[31mHello\033[0m\0 😀 there.\r\n\r\n> quoted\r\n\r\nSetting `ACME_POOL=0` avoids the crash.\r\n";
        var span = Threads.READER.read(Discussion.unfiled("acme", "Crash", body)).stream()
                .filter(finding -> finding.claim() instanceof Trial)
                .findFirst()
                .orElseThrow()
                .span();
        assertThat(body.substring(span.start(), span.end())).isEqualTo("Setting `ACME_POOL=0` avoids the crash.");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '!', textBlock = """
            ucx 1.16 on zen3 => ucx@1.16;zen3;
            ucx@1.16.0 openmpi/5.0.3 aarch64 => openmpi@5.0.3,ucx@1.16.0;aarch64;
            Currently Loaded Modules:¶  1) GCCcore/12.3.0   3) widget/2.1 (D)¶  2) UCX/1.14.1-GCCcore-12.3.0 => gcc@12.3.0,ucx@1.14.1,widget@2.1;;
            Currently Loaded Modulefiles:¶ 1) cray-mpich/8.1.27   2) craype-x86-milan   3) craype-accel-nvidia80 => cray-mpich@8.1.27;zen3;
            gcc/12.2.0¶widget/3.1¶cuda/12.2 => cuda@12.2,gcc@12.2.0,widget@3.1;;
            hdf5@1.14.3%gcc@12.2.0+mpi ^openmpi@4.1.6 arch=linux-rocky9-zen3 => gcc@12.2.0,hdf5@1.14.3,openmpi@4.1.6;rocky,zen3;
            numpy==1.26.4¶torch==2.3.0+cu121¶typing_extensions==4.11.0¶six==1.16.0 => cuda@12.1,numpy@1.26.4,pytorch@2.3.0,six@1.16.0,typing_extensions@4.11.0;;
            Package    Version¶---------- -------¶idna       3.7¶numpy      1.26.4 => idna@3.7,numpy@1.26.4;;
            openjdk version "17.0.9" 2023-10-17 => openjdk@17.0.9;;
            Linux n1 5.14.0-362.el9.x86_64 #1 SMP x86_64 GNU/Linux => linux@5.14.0-362.el9;x86_64;
            | NVIDIA-SMI 535.104.05   Driver Version: 535.104.05   CUDA Version: 12.2 |¶|   0  NVIDIA A100-SXM4-80GB  On | => nvidia-driver@535.104.05;a100;
            1) mpich/gcc/64/4.2.1  2) hdf5/gcc-13.1.0/1.14.3  3) intel/mpi/2021.7.1  4) widget/gcc/3.2 => gcc@13.1.0,hdf5@1.14.3,intel-mpi@2021.7.1,mpich@4.2.1,widget@3.2;;
            1) compiler/gcc/12.2.0  2) mpi/openmpi/4.1.4  3) apps/widget/1.2.3 => gcc@12.2.0,openmpi@4.1.4,widget@1.2.3;;
            Currently Loaded Modules:¶  1) foss/2023a   2) gromacs/2024   3) R/4.3.2   4) lammps/20240829 => foss@2023a,gromacs@2024,lammps@20240829,r@4.3.2;;
            Currently Loaded Modules:¶  1) cray-hdf5/1.12.2.9¶¶Inactive Modules:¶  1) fftw/3.3.10 => hdf5@1.12.2.9;;
            gcc/13.2.0:ucx/1.15.0:py-scipy/1.11.4 => gcc@13.2.0,scipy@1.11.4,ucx@1.15.0;;
            numpy>=1.24¶# pandas==2.1.0¶scipy==1.12.0 => scipy@1.12.0;;
            $ ucx_info -v¶# Library version: 1.17.0¶# Configured with: --build=ppc64le-redhat-linux-gnu --with-cuda=/opt/cuda-11.8 => ucx@1.17.0;ppc64le;
            [INFO] +- org.example:widget-api:jar:2.3.1:compile => widget-api@2.3.1;;
            +--- org.example:widget-api:2.3.1 -> 2.4.0 => widget-api@2.4.0;;
            ├── @types/node@18.19.3¶└── vite@5.1.4 => vite@5.1.4;;
            $ node -v¶v18.19.0 => node@18.19.0;;
            netty@4.1.86.Final => netty@4.1.86.Final;;
            ii  libopenmpi3:amd64   4.1.2-2ubuntu1   amd64   message passing library => openmpi@4.1.2;x86_64;
            [[package]]¶name = "tokio"¶version = "1.36.0" => tokio@1.36.0;;
            We went from MPICH 4.1.2 to 4.2.0, on Rocky but not on Ubuntu. => mpich@4.2.0;rocky;
            does 1.2.3 work? => ;;
            """)
    void readsAPastedStack(String pasted, String key) {
        assertThat(Threads.READER.readStack(pasted.replace('¶', '\n')).key()).isEqualTo(key);
    }

    @Test
    void aReloadedModuleCountsOnlyAsWhatItBecame() {
        assertThat(Threads.READER.readStack("  1) mpich/4.1.2 => mpich/4.2.0").key())
                .isEqualTo("mpich@4.2.0;;");
    }

    @Test
    void changesItsVersionWithTheCatalog(@TempDir Path site) throws IOException {
        assertThat(new ThreadReader(Catalog.extendedBy(site)).version()).isEqualTo(Threads.READER.version());
        Files.writeString(site.resolve("components.txt"), "widget: libwidget");
        assertThat(new ThreadReader(Catalog.extendedBy(site)).version()).isNotEqualTo(Threads.READER.version());
    }

    @Test
    void capsTheFactsOfOnePost() {
        var body = IntStream.range(0, 3000)
                .mapToObj(n -> "gcc 1." + n + " fails, see #" + n + ". Try A_B=" + n + ". Why is it so?")
                .collect(Collectors.joining("¶¶"));
        assertThat(Threads.READER.read(Threads.of("Crash", "It crashes. // u: " + body)))
                .hasSizeBetween(50, 200);
    }

    @Test
    void readsBothEndsOfAVeryLongPaste() {
        var known = Threads.known("With gcc 13.2.0:¶```¶" + "step done¶".repeat(30_000) + "```¶" + "¶".repeat(3000)
                + "It works with gcc 12.3.0.");
        assertThat(known.observations()).extracting(seen -> seen.outcome().id()).containsExactly("fails", "works");
    }
}
