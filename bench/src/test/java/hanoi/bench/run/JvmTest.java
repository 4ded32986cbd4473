package hanoi.bench.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hanoi.formats.text.BadInputException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JvmTest {

  @Test
  void aSpecIsAFolderAndThenFlags() {
    Jvm both = new Jvm("/my jdk - 25/jdk-25  -Xint -Dwords=\"a, b\"");
    assertThat(Path.of(both.executable())).isEqualTo(Path.of("/my jdk - 25/jdk-25/bin/java"));
    assertThat(both.flags()).containsExactly("-Xint", "-Dwords=a, b");
    assertThat(new Jvm("/jdk").flags()).isEmpty();
    assertThat(new Jvm("-Xint").flags()).containsExactly("-Xint");
    assertThat(Path.of(new Jvm("-Xint").executable()))
        .startsWith(Path.of(System.getProperty("java.home")));
  }

  @ParameterizedTest
  @CsvSource({
    "-XX:+UseNoGC, Unrecognized VM option 'UseNoGC'",
    "-XX:+UseG1GC -XX:+UseSerialGC, Multiple garbage collectors selected",
    "-Xint stray, ClassNotFoundException: stray",
    "/nowhere, Cannot run program"
  })
  void oneThatCannotStartIsRefusedInItsOwnWords(String spec, String words) {
    assertThatThrownBy(new Jvm(spec)::requireStart)
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("'" + spec + "' cannot start", words);
  }
}
