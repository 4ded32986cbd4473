package hanoi.formats;

import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The fuzzer's starting points and its findings, a folder per target. */
class FuzzInputsTest {
  static List<Path> inputs() throws IOException {
    Path folder = Path.of(System.getProperty("basedir", "."), "src/test/resources/fuzz");
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(Files::isRegularFile).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("inputs")
  void getsASoundResultOrAClearRefusal(Path input) {
    String target = input.getParent().getFileName().toString();
    assertThatCode(() -> Fuzzing.run(target, Files.readAllBytes(input))).doesNotThrowAnyException();
  }
}
