package hanoi.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;
import static org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder.request;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

/**
 * Runs the manual. A {@code console} block is a transcript; a {@code java} block is a program whose
 * output is the next {@code text} block, or a file, which JUnit runs if it is a test; an {@code sh}
 * block is a script that the page goes on to use, or else is not run.
 */
class DocsIT extends ShellScenario {
  private static final Pattern BLOCK =
      Pattern.compile("(?ms)^```(\\w*)(?: file=(\\S+))?\\n(.*?)^```$");

  static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(Shell.CHECKOUT.resolve("docs"))) {
      return Stream.concat(
              Stream.of("README.md", "CONTRIBUTING.md").map(Shell.CHECKOUT::resolve),
              docs.filter(page -> page.toString().endsWith(".md")).sorted())
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyExampleGivesWhatThePageSays(Path page) throws Exception {
    Files.createSymbolicLink(folder.resolve("hanoi"), Shell.HOME.resolve("bin/hanoi"));
    Files.createSymbolicLink(folder.resolve("bench"), Shell.HOME.resolve("bench"));
    List<MatchResult> blocks = BLOCK.matcher(Files.readString(page)).results().toList();
    for (int i = 0; i < blocks.size(); i++) {
      MatchResult block = blocks.get(i);
      String text = block.group(3);
      if (block.group(2) != null) {
        Files.writeString(folder.resolve(block.group(2)), text);
        if (block.group(2).endsWith("Test.java")) {
          assertTestPasses(block.group(2).replace(".java", ""));
        }
        continue;
      }
      switch (block.group(1)) {
        case "console" -> assertTranscript(text);
        case "java" -> assertProgram(text, blocks.get(i + 1).group(3));
        case "text" -> {}
        default -> assertThat(block.group(1)).isIn("sh", "xml");
      }
    }
  }

  /** An interactive zsh has no comments, and would hand their words to the command. */
  @ParameterizedTest
  @MethodSource("pages")
  void noCommandToPasteHasAComment(Path page) throws IOException {
    for (MatchResult block : BLOCK.matcher(Files.readString(page)).results().toList()) {
      boolean pasted =
          List.of("console", "sh").contains(block.group(1)) && !block.group(3).startsWith("#!");
      if (pasted) {
        assertThat(block.group(3)).doesNotContainPattern("(?m)(^|\\s)#");
      }
    }
  }

  private void assertTranscript(String transcript) throws Exception {
    String joined = transcript.replace("\\\n", "");
    String script =
        joined
            .lines()
            .filter(line -> line.startsWith("$ "))
            .map(line -> line.substring(2))
            .collect(joining("\n"));
    assertThat(lines(script))
        .as(script)
        .isEqualTo(joined.lines().filter(line -> !line.startsWith("$ ")).toList());
  }

  private void assertTestPasses(String name) throws Exception {
    String classpath = System.getProperty("java.class.path");
    assertThat(lines("javac -proc:none -cp '" + classpath + ":.' " + name + ".java")).isEmpty();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      SummaryGeneratingListener results = new SummaryGeneratingListener();
      LauncherFactory.create()
          .execute(request().selectors(selectClass(loader.loadClass(name))).build(), results);
      assertThat(results.getSummary().getTestsSucceededCount()).isOne();
    }
  }

  private void assertProgram(String source, String output) throws Exception {
    Files.writeString(folder.resolve("Example.java"), source);
    assertThat(Shell.run(folder, "java -cp \"$HANOI_HOME/lib/hanoi.jar\" Example.java"))
        .isEqualTo(output);
  }
}
