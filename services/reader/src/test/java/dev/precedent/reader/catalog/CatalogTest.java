package dev.precedent.reader.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precedent.domain.fact.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CatalogTest {
    @TempDir
    Path site;

    @ParameterizedTest
    @CsvSource({"Open MPI, openmpi", "open-mpi, openmpi", "Torch, pytorch", "MLNX_OFED, mlnx-ofed", "Widget, widget"})
    void resolvesComponents(String typed, String name) {
        assertThat(Catalog.bundled().component(typed)).isEqualTo(name);
    }

    @ParameterizedTest
    @CsvSource({"ARM64, aarch64, ARCH", "milan, zen3, CPU", "RTX 3080, rtx3080, GPU", "Kestrel, kestrel, MACHINE"})
    void resolvesPlatforms(String typed, String name, Platform.Kind kind) {
        assertThat(Catalog.bundled().platform(typed)).isEqualTo(new Platform(name, kind));
    }

    @Test
    void knowsFamilies() {
        assertThat(Catalog.bundled().families("Milan")).containsExactly("zen3", "epyc", "x86_64");
    }

    @Test
    void takesASitesFilesAsAnEditorSavesThem() throws IOException {
        Files.writeString(site.resolve("components.txt"), "\uFEFF# ours\r\nwidget: libwidget  # the solver\r\n");
        Files.writeString(
                site.resolve("platforms.txt"), "[Machine]\r\nkestrel < zen3, ring: KS1\r\nring < kestrel\r\n");
        var catalog = Catalog.extendedBy(site);
        assertThat(catalog.component("LibWidget")).isEqualTo("widget");
        assertThat(catalog.families("ks1")).containsExactly("kestrel", "zen3", "ring", "epyc", "x86_64");
    }

    @Test
    void namesTheLineOfAMistake() throws IOException {
        Files.writeString(site.resolve("platforms.txt"), "[cluster]\nkestrel\n");
        assertThatThrownBy(() -> Catalog.extendedBy(site))
                .hasMessageContainingAll("platforms.txt, line 2", "[machine]");
    }
}
