package dev.baton;

import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class LayeringTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.baton");

    @Test
    void dependenciesPointDownOnly() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .ensureAllClassesAreContainedInArchitecture()
                .layer("daemon")
                .definedBy("dev.baton.daemon")
                .layer("ways in")
                .definedBy("dev.baton.cli", "dev.baton.mcp", "dev.baton.install")
                .layer("terminals")
                .definedBy("dev.baton.terminal", "dev.baton.shell", "dev.baton.output", "dev.baton.detect")
                .layer("base")
                .definedBy("dev.baton.config", "dev.baton.store", "dev.baton.events", "dev.baton.os")
                .layer("backends")
                .definedBy("dev.baton.backend..")
                .layer("contract")
                .definedBy("dev.baton.contract")
                .whereLayer("daemon")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("ways in")
                .mayOnlyAccessLayers("terminals", "base", "contract")
                .whereLayer("terminals")
                .mayOnlyAccessLayers("base", "contract")
                .whereLayer("base")
                .mayOnlyAccessLayers("contract")
                .whereLayer("backends")
                .mayOnlyAccessLayers("contract")
                .whereLayer("contract")
                .mayNotAccessAnyLayer()
                .check(PRODUCT);
    }

    @Test
    void noBackendKnowsAnother() {
        slices().matching("dev.baton.backend.(*)..")
                .should()
                .notDependOnEachOther()
                .check(PRODUCT);
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("dev.baton.(**)").should().beFreeOfCycles().check(PRODUCT);
    }
}
