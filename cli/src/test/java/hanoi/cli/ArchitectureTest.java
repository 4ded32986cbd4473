package hanoi.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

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
    "hanoi.core, hanoi.core.. javax.tools com.sun.source..",
    "hanoi.formats, hanoi.core hanoi.formats.. tools.jackson..",
    "hanoi.bench, hanoi.core.. hanoi.formats hanoi.formats.text hanoi.formats.words hanoi.bench.. org.openjdk.jmh.. org.knowm.xchart.. javax.imageio com.sun.management org.apache.commons.math3.. tools.jackson.core..",
    "hanoi.cli, hanoi.core.. hanoi.formats hanoi.formats.text hanoi.formats.words hanoi.bench.. hanoi.cli.. org.apache.commons.cli tools.jackson.. com.google.errorprone.annotations com.sun.jna me.tongfei.progressbar org.jline.utils org.apache.commons.text.."
  })
  void eachModuleUsesOnlyWhatItMay(String module, String allowed) {
    String[] packages = (allowed + " java.. org.apache.commons.lang3.. org.jspecify..").split(" ");
    classes()
        .that()
        .resideInAPackage(module + "..")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(packages)
        .check(PRODUCT);
  }

  @Test
  void noTwoPackagesDependOnEachOther() {
    slices().matching("(**)").should().beFreeOfCycles().check(PRODUCT);
  }

  @Test
  void theStrictReadersKnowNothingOfGuessing() {
    noClasses()
        .that()
        .resideInAPackage("hanoi.formats.read")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("hanoi.formats.guess")
        .check(PRODUCT);
  }

  @Test
  void onlyTheBenchCommandNeedsTheBenchModule() {
    classes()
        .that()
        .resideInAPackage("hanoi.bench..")
        .should()
        .onlyHaveDependentClassesThat()
        .haveNameMatching(
            "hanoi\\.(bench\\..*|cli\\.command\\.Bench(Command|Request|Format)(\\$.*)?)")
        .check(PRODUCT);
  }

  @Test
  void theLibraryOfCoreDoesNoInputOrOutput() {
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
        .resideInAPackage("hanoi.formats..")
        .should()
        .dependOnClassesThat()
        .haveNameMatching(
            "java\\.(nio\\.(file|channels)\\..*|io\\.File.*|net\\..*|lang\\.(Process.*|Runtime))|.*SystemUtils")
        .check(PRODUCT);
  }
}
