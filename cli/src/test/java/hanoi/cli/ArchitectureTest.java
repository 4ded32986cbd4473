package hanoi.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .withImportOption(location -> !location.contains("jmh_generated"))
          .importPackages("hanoi");

  @ParameterizedTest
  @CsvSource({
    "hanoi.core, hanoi.core",
    "hanoi.formats, hanoi.core hanoi.formats com.fasterxml.jackson.core..",
    "hanoi.bench, hanoi.core hanoi.formats hanoi.bench org.openjdk.jmh.. org.knowm.xchart..",
    "hanoi.cli, hanoi.. picocli com.sun.jna me.tongfei.progressbar org.apache.commons.text.similarity"
  })
  void eachModuleUsesOnlyWhatItMay(String module, String allowed) {
    String[] packages = (allowed + " java.. org.apache.commons.lang3.. org.jspecify..").split(" ");
    classes()
        .that()
        .resideInAPackage(module)
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(packages)
        .check(PRODUCT);
  }

  @Test
  void coreDoesNoInputOrOutput() {
    noClasses()
        .that()
        .resideInAPackage("hanoi.core")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("java.io..", "java.nio..", "java.net..")
        .check(PRODUCT);
  }

  @Test
  void formatsKnowsNoOperatingSystem() {
    noClasses()
        .that()
        .resideInAPackage("hanoi.formats")
        .should()
        .dependOnClassesThat()
        .haveNameMatching(
            "java\\.(nio\\.(file|channels)\\..*|io\\.File.*|net\\..*|lang\\.(Process.*|Runtime))|.*SystemUtils")
        .check(PRODUCT);
  }
}
