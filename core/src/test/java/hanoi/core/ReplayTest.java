package hanoi.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplayTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      2 | 1 | 4 | names peg 4, but there is no such peg
      2 | 0 | 2 | names peg 0, but there is no such peg
      4 | 1 | 2 | names disk 4, but there is no such disk
      2 | 2 | 3 | takes a disk from peg 2, which is empty
      3 | 1 | 2 | takes disk 3 from peg 1, but it is not on top there: disk 2 is
      2 | 1 | 1 | puts disk 2 back on the same peg, 1
      2 | 1 | 3 | puts the larger disk 2 on the smaller disk 1, on peg 3
      """)
  void namesTheBrokenRuleAndKeepsThePosition(int disk, int from, int to, String rule) {
    Replay replay = new Replay(Puzzle.tower(3));
    replay.moveTop(1, 3);

    assertThatThrownBy(() -> replay.move(disk, from, to))
        .isInstanceOf(IllegalMoveException.class)
        .hasMessage("move 2 " + rule);
    assertThat(replay.position()).hasToString("3,2//1");
    assertThat(replay.verdict().remaining()).isEqualTo(6);
  }

  @Test
  void cannotTellWhatRemainsOnFourPegs() {
    Verdict verdict = new Replay(Puzzle.tower(3, 4, 1, 4)).verdict();
    assertThat(verdict.kind()).isEqualTo(Verdict.Kind.UNFINISHED);
    assertThat(verdict.remaining()).isNull();
  }
}
