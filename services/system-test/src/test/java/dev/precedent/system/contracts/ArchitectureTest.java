package dev.precedent.system.contracts;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.Architectures;
import dev.precedent.harness.Checkout;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final List<String> MODULES =
            List.of("domain", "reader", "search", "store", "application", "server", "cli", "read");
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .importPaths(MODULES.stream()
                    .map(module -> Checkout.root().resolve("services/" + module + "/target/classes"))
                    .toList());

    @Test
    void modulesDependOnlyAlongTheArrows() {
        var layers = Architectures.layeredArchitecture().consideringOnlyDependenciesInLayers();
        for (var module : MODULES) {
            layers = layers.layer(module).definedBy("dev.precedent." + module + "..");
        }
        layers.whereLayer("domain")
                .mayNotAccessAnyLayer()
                .whereLayer("cli")
                .mayNotAccessAnyLayer()
                .whereLayer("read")
                .mayOnlyAccessLayers("domain", "reader", "cli")
                .whereLayer("reader")
                .mayOnlyAccessLayers("domain")
                .whereLayer("search")
                .mayOnlyAccessLayers("domain")
                .whereLayer("store")
                .mayOnlyAccessLayers("domain")
                .whereLayer("application")
                .mayOnlyAccessLayers("domain", "reader", "search", "store")
                .check(PRODUCT);
    }

    @Test
    void theDomainHasNoClockIoOrFramework() {
        classes()
                .that()
                .resideInAPackage("dev.precedent.domain..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "dev.precedent.domain..",
                        "java.lang..",
                        "java.util..",
                        "java.time..",
                        "java.math",
                        "java.security",
                        "java.nio.charset",
                        "org.jspecify.annotations",
                        "com.fasterxml.jackson.annotation")
                .check(PRODUCT);
        noClasses()
                .that()
                .resideInAnyPackage("dev.precedent.domain..", "dev.precedent.reader..")
                .should()
                .callMethod(Instant.class, "now")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Clock.class)
                .check(PRODUCT);
    }

    @Test
    void onlyTheServerKnowsQuarkusAndOnlyTheStoreKnowsJdbc() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.precedent.server..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("io.quarkus..", "jakarta..")
                .check(PRODUCT);
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.precedent.store..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("java.sql..")
                .check(PRODUCT);
    }

    @Test
    void grantsAreLookedAtInOnePlace() {
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.precedent.application.access..", "dev.precedent.store.access..")
                .should()
                .callMethod("dev.precedent.store.access.Grant", "role")
                .check(PRODUCT);
    }
}
