package hanoi.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.core.Solver;
import hanoi.core.Solvers;
import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The judges' own samples, and checksums of what the programs under their statements print. */
class JudgeBytesTest {
  @Test
  void pegSample() throws IOException {
    assertThat(Texts.judge(Format.PEG, "1\n3\n")).isEqualTo(Texts.SEVEN_MOVES);
  }

  @Test
  void plateSample() throws IOException {
    try (InputStream sample = getClass().getResourceAsStream("/plate-sample.txt")) {
      assertThat(Texts.judge(Format.PLATE_SAMPLE, "1 2 3 1\n2 2 3 1\n3 1 2 3\n4 3 1 2\n"))
          .isEqualTo(new String(sample.readAllBytes(), UTF_8));
    }
  }

  @Test
  void csesSample() throws IOException {
    assertThat(Texts.judge(Format.CSES, "2\n")).isEqualTo("3\n1 2\n1 3\n2 3\n");
  }

  @Test
  void boardForOneToFifteenDisks() throws Exception {
    assertEveryPrinterGives(
        Format.BOARD,
        "15\n" + oneToFifteen(""),
        "d7d2b02ccfba59eb0fc57083e0fe636219fde3747acd6cf31170abf3b798b0b8");
  }

  @ParameterizedTest
  @CsvSource({
    "1 2 3, 272d39b79f99d775aa2c77ef4d9acb139dbe5bcb452b7b5e487a9cf6ff7d28af",
    "1 3 2, 9279066b3989b7bbabc991c3607c7043ea77397f4b53c55d422d9f9bc5f204a7",
    "2 1 3, 398f7c79a80289774f5110550f03bb60488f0c54034ae797d7c67101d890cd9a",
    "2 3 1, 115f2438b7d694a1dc1f794e2166e9c71bdfadb2bfcf232f6222affee54489a4",
    "3 1 2, 01822c6e7143f05783a37fb52613ace5881cb9728e346cdbfaa7fc9b868233c1",
    "3 2 1, 23380ec7cfb268843cca2e039893f70c33d67eae273ab06c2e1689fae1733d12"
  })
  void plateForOneToFifteenDisks(String pegs, String sha256) throws Exception {
    assertEveryPrinterGives(Format.PLATE, oneToFifteen(pegs), sha256);
  }

  private static String oneToFifteen(String pegs) {
    return IntStream.rangeClosed(1, 15)
        .mapToObj(disks -> disks + " " + pegs + "\n")
        .collect(joining());
  }

  private static void assertEveryPrinterGives(Format format, String input, String sha256)
      throws Exception {
    Listing[] cases = Texts.cases(Texts.input(format, input));
    assertThat(sha256(Texts.print(format.layout(), cases))).isEqualTo(sha256);
    for (Solver solver : Solvers.values()) {
      assertThat(sha256(Texts.print(out -> format.layout().printer(out, solver), cases)))
          .isEqualTo(sha256);
    }
  }

  private static String sha256(String text) throws NoSuchAlgorithmException {
    return HexFormat.of()
        .formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
  }
}
