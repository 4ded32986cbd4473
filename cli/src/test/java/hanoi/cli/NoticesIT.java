package hanoi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NoticesIT {
  private static final String NOTICE = "(?i)(?!.*class$).*(licen[cs]e|notice|third-party)[^/]*";

  @ParameterizedTest
  @ValueSource(strings = {"hanoi.jar", "benchmarks.jar"})
  void eachBundledLibraryHasItsOwnAndNoneReadsAsOurs(String jar) throws IOException {
    Set<String> entries = entries(Shell.HOME.resolve("lib").resolve(jar));
    List<String> notices = entries.stream().filter(name -> name.matches(NOTICE)).toList();
    assertThat(notices).allMatch(name -> name.startsWith("META-INF/third-party/"));
    assertThat(notices.stream().map(name -> name.split("/", 0)[2]))
        .containsAll(librariesAmong(entries))
        .contains("jmh-core");
  }

  /** In Maven's repository, a jar lies in a folder of its version, within one of its name. */
  private static List<String> librariesAmong(Set<String> entries) throws IOException {
    List<String> libraries = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, 0)) {
      Path jar = Path.of(entry);
      if (entry.endsWith(".jar") && !jar.getFileName().toString().startsWith("hanoi")) {
        List<String> classes =
            entries(jar).stream().filter(name -> name.endsWith(".class")).toList();
        if (!Collections.disjoint(entries, classes)) {
          libraries.add(jar.getParent().getParent().getFileName().toString());
        }
      }
    }
    assertThat(libraries).contains("commons-lang3", "xchart");
    return libraries;
  }

  private static Set<String> entries(Path jar) throws IOException {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      return zip.stream().map(ZipEntry::getName).collect(Collectors.toSet());
    }
  }
}
