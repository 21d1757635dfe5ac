package dev.precedent.search.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EmbedderTest {
    private static final Embedder EMBEDDER = new Embedder(Path.of("target/tokenizer"));

    private static Embedding embed(String text) {
        return EMBEDDER.embed(Gist.of("", text)).orElseThrow();
    }

    @Test
    void otherWordsForOneThingAreNearerThanSharedWordsForAnother() {
        var hang = embed("The job freezes and never finishes");
        assertThat(hang.similarity(embed("Our run hangs forever without completing")))
                .isGreaterThan(hang.similarity(embed("The job advert finishes with a typo")));
        assertThat(hang.similarity(hang)).isBetween(0.98f, 1.02f);
        assertThat(System.getProperty("ai.djl.offline")).isEqualTo("true");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\0", "\uD83D", "\u6bb5\u9519\u8bef \uD83D\uDE00"})
    void oddTextIsEmbedded(String text) {
        assertThat(embed(text).bytes()).hasSize(Embedding.DIMENSIONS);
    }

    @Test
    void aMissingNativeLibraryTurnsItOffAndSaysWhy() {
        var embedder = new Embedder(() -> {
            throw new UnsatisfiedLinkError("no onnxruntime");
        });
        assertThat(embedder.embed("text")).isEmpty();
        assertThat(embedder.offBecause().orElseThrow()).contains("no onnxruntime", "not meaning");
    }

    @Test
    void theGistLeavesOutWhatVariesBetweenRuns() {
        assertThat(Gist.of(
                        "ListView crash",
                        "<!-- Fill this in -->\n```\n[n1:77] at /opt/a/lib/libx.so 0x7f3e5d01c2f1\n```"))
                .isEqualTo("List View crash. at libx.so");
        assertThat(Gist.of("", "word ".repeat(1 << 20))).hasSizeLessThan(1000);
    }

    @Test
    void vectorsAreReplacedAndEstimated() {
        var vectors = new Vectors();
        var disk = embed("The disk is full");
        int[] slots = {vectors.slot(7), vectors.slot(8), vectors.slot(9)};
        vectors.put(7, embed("Buttons are the wrong colour"));
        vectors.put(8, embed("Buttons are the wrong colour"));
        vectors.put(7, disk);

        float[] estimates = vectors.estimate(disk, slots);
        assertThat(estimates[0]).isEqualTo(1);
        assertThat(estimates[1]).isLessThan(0.4f);
        assertThat(estimates[2]).isNaN();
        assertThat(vectors.at(slots[0]).bytes()).isEqualTo(disk.bytes());
        assertThat(vectors.at(slots[2])).isNull();
    }
}
