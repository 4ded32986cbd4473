package hanoi.formats;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.core.Puzzle;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Lines with a step number are known again by all but that number, which must still be right. */
class NumberedCheckTest {
  private static final int DISKS = 12;

  private static String check(String template, String answer) throws IOException {
    Checker checker = Format.PEG.layout().withLine(template).checker();
    return Summary.of(checker.check(Puzzle.tower(DISKS), Texts.stream(answer)));
  }

  /** The right answer, with other fields in the line of one move. */
  private static String answer(String line, int changedMove, Object... fields) {
    StringBuilder answer = new StringBuilder();
    int step = 0;
    for (int[] move : Program.solve(DISKS, 1, 3)) {
      step++;
      Object[] own = {step, move[0], move[1], move[2]};
      answer.append(line.formatted(step == changedMove ? fields : own));
    }
    return answer.toString().replace('~', '\n').replace('^', '\r');
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      {step} {disk} {from} {to}             | %s %s %s %s~               | 1
      {step} {disk} {from} {to}             | %06d\t%s %s %s^~           | 1
      {step} {disk} {from} {to}             | %+6d %s %s %s.^            | 1
      {step} {disk} {from} {to}             | %s %s %s %s~~              | 2
      第{step}步 {disk}: {from}到{to}         | 第%s步 %s：%s到%s~           | 1
      7{step}: {disk} {from} {to}           | 7%s: %s %s %s~             | 1
      {disk} {from} {to} #{step} ({step})   | %2$s %3$s %4$s #%1$s (%1$s)~ | 1
      """)
  void aWrongNumberOrMoveIsFoundOnItsLine(String template, String line, int linesPerMove)
      throws IOException {
    assertThat(check(template, answer(line, 0))).isEqualTo("optimal: 4095 moves");
    List<int[]> moves = Program.solve(DISKS, 1, 3);
    for (int step : new int[] {2, 3, 12, 1000, 4095}) {
      int[] move = moves.get(step - 1);
      String place = ": line " + (1 + (step - 1) * linesPerMove) + ": ";
      for (int wrongStep : new int[] {step - 1, step + 1, 10 * step}) {
        assertThat(check(template, answer(line, step, wrongStep, move[0], move[1], move[2])))
            .startsWith("malformed" + place + "the step number");
      }
      assertThat(check(template, answer(line, step, step, move[0], move[2], move[1])))
          .startsWith("illegal" + place + "move " + step);
      // A disk that has the step's number is masked too, and must not pass for a known line.
      if (move[0] != step) {
        assertThat(check(template, answer(line, step, step, step, move[1], move[2])))
            .startsWith("illegal" + place + "move " + step);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"-100", "100\0", "\0", "18446744073709551716"})
  void noOtherTextPassesForTheNumber(String written) throws IOException {
    int[] move = Program.solve(DISKS, 1, 3).get(99);
    String answer = answer("%s %s %s %s~", 100, written, move[0], move[1], move[2]);
    assertThat(check("{step} {disk} {from} {to}", answer)).startsWith("malformed: line 100");
  }

  @Test
  void aClosingLineMayLookLikeTheNextMove() throws IOException {
    Checker checker =
        Format.PEG.layout().withLine("{step} {from} {to}").withAfter("8 1 3").checker();
    Program program = new Program(Programs.NUMBERS, "", "%1$s %3$s %4$s~", "8 1 3~");
    InputStream answer = Texts.stream(program.print(3, Program.solve(3, 1, 3)));
    assertThat(Summary.of(checker.check(Puzzle.tower(3), answer))).isEqualTo("optimal: 7 moves");
  }
}
