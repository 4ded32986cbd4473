package hanoi.cli;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.lang3.SystemUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a folder to run scripts in. They use Linux's tools and /proc. */
abstract class ShellScenario {
  /** Defines {@code java_with FLAG…}, which gives the JVM flags that the launcher does not see. */
  static final String JAVA_WITH =
      """
      java_with() {
        mkdir -p jdk/bin; printf '#!/bin/sh\\nexec "%s" %s "$@"' "$JAVA_HOME/bin/java" "${*@Q}" >jdk/bin/java
        chmod +x jdk/bin/java; export JAVA_HOME=$PWD/jdk
      }
      """;

  @TempDir Path folder;

  @BeforeEach
  void requireLinux() {
    assumeTrue(SystemUtils.IS_OS_LINUX);
  }

  /** JUnit would warn of each link that leads out of the folder. */
  @AfterEach
  void removeLinks() throws IOException {
    for (String link : List.of("hanoi", "bench", "link")) {
      Files.deleteIfExists(folder.resolve(link));
    }
  }

  /** What a script prints, without the notes that only a slow machine adds. */
  final List<String> lines(String script) throws IOException, InterruptedException {
    return Shell.run(folder, script)
        .lines()
        .filter(line -> !line.startsWith("hanoi: still checking"))
        .toList();
  }
}
