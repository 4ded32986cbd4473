package hanoi.bench;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.formats.Format;
import java.util.List;
import org.junit.jupiter.api.Test;

class TableTest {
  private static final Workload PEG = new Workload(Format.PEG, 25, Sink.MEMORY);
  private static final List<Score> SCORES =
      List.of(
          new Score(PEG, "textbook", 10e6, 1e6, 320e6),
          new Score(PEG, "gray", 90e6, 8e6, 2880e6),
          new Score(PEG, "stack", 100e6, 5e6, 3200e6),
          new Score(PEG, "blocks", 280e6, 20e6, 8960e6));

  @Test
  void ranksTheContendersAndSaysWhereErrorBarsOverlap() {
    assertThat(Table.of(SCORES, true).replaceAll(" +", " ").lines())
        .containsExactly(
            " M moves/s error MB/s speed-up",
            "peg, 25 disks, memory",
            " blocks 280.0 +-20.0 8960 28.0x " + "#".repeat(28),
            " stack 100.0 +-5.0 3200 10.0x ##########",
            " gray 90.0 +-8.0 2880 9.0x #########",
            " textbook 10.0 +-1.0 320 1.0x #",
            " Fastest: blocks.",
            " Error bars overlap: stack and gray.");
  }

  @Test
  void namesNoWinnerWithinTheErrorOrAfterAQuickRun() {
    assertThat(Table.of(SCORES.subList(0, 3), true))
        .contains("No clear winner")
        .doesNotContain("Fastest");
    assertThat(Table.of(SCORES, false)).doesNotContain("Fastest");
  }
}
