package hanoi.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the manual. A {@code console} block is a transcript; a {@code java} block is a program whose
 * output is the next {@code text} block; an {@code sh} block is either a script that the page goes
 * on to use, or says that it is not run.
 */
class DocsIT extends ShellScenario {
  private static final Pattern BLOCK =
      Pattern.compile("(?ms)^```(\\w*)(?: file=(\\S+))?\\n(.*?)^```$");

  static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(Shell.CHECKOUT.resolve("docs"))) {
      return Stream.concat(
              Stream.of(Shell.CHECKOUT.resolve("README.md")),
              docs.filter(page -> page.toString().endsWith(".md")).sorted())
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyExampleGivesWhatThePageSays(Path page) throws Exception {
    Files.createSymbolicLink(folder.resolve("hanoi"), Shell.HOME.resolve("bin/hanoi"));
    List<MatchResult> blocks = BLOCK.matcher(Files.readString(page)).results().toList();
    for (int i = 0; i < blocks.size(); i++) {
      MatchResult block = blocks.get(i);
      String text = block.group(3);
      if (block.group(2) != null) {
        Files.writeString(folder.resolve(block.group(2)), text);
        continue;
      }
      switch (block.group(1)) {
        case "console" -> assertTranscript(text);
        case "java" -> assertProgram(text, blocks.get(i + 1).group(3));
        case "text" -> {}
        default -> assertThat(text).containsIgnoringCase("not run by the tests");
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

  private void assertProgram(String source, String output) throws Exception {
    Files.writeString(folder.resolve("Example.java"), source);
    assertThat(Shell.run(folder, "java -cp \"$HANOI_HOME/lib/hanoi.jar\" Example.java"))
        .isEqualTo(output);
  }
}
