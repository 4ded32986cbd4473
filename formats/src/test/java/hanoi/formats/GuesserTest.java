package hanoi.formats;

import static hanoi.formats.Programs.LETTERS;
import static hanoi.formats.Programs.SENTENCE;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.core.Puzzle;
import hanoi.core.Verdict;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class GuesserTest {
  static Stream<Program> programs() {
    return Stream.of(Programs.wordings(), Programs.cluttered(), Programs.replies())
        .flatMap(List::stream);
  }

  private static Finding examine(Guesser guesser, int disks, String answer) throws IOException {
    return guesser.examine(Puzzle.tower(disks), Texts.stream(answer.replace('~', '\n')));
  }

  static String guess(int disks, String answer) throws IOException {
    return Summary.of(examine(new Guesser(), disks, answer));
  }

  @ParameterizedTest
  @MethodSource("programs")
  void readsARightOutputAndRejectsItsWrongTwins(Program program) throws IOException {
    for (int disks : new int[] {1, 2, 3, 6}) {
      List<int[]> moves = Program.solve(disks, 1, 3);
      String right = program.print(disks, moves);
      assertThat(guess(disks, right)).as(right).startsWith("optimal: " + moves.size() + " move");
      moves.add(new int[] {1, 3, 2});
      for (String wrong :
          List.of(program.print(disks, moves), program.print(disks, Program.solve(disks, 1, 2)))) {
        assertThat(guess(disks, wrong))
            .as(wrong)
            .doesNotStartWith("optimal")
            .doesNotStartWith("longer");
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Mvoe disk 1 from C to B",
        "Move disk 1 from C to B (oops)",
        "Again? Move disk 1 from C to B",
        "Then ring 1 goes C => B, sorry",
        "C -> B",
        "move disk one from c to b",
        "Move disk 1 from C to None",
        "Move disk 1 from None to B",
        "Move disk 1 from C to D",
        "Move disk 1 from 3 to 2",
        "Move disk 1 from C to",
        "Again (y/n)? Mvoe disk 1 from C to None",
        "Now take the small one from C to A again",
        "Move disk 1 fr",
        "Move disk",
        "Move disk -1 from C to B",
        "Move disk 1 from C to C"
      })
  void anExtraMoveIsNeverSkipped(String extra) throws IOException {
    for (int disks : new int[] {1, 2, 3, 6}) {
      String right =
          new Program(LETTERS, "", SENTENCE, "").print(disks, Program.solve(disks, 1, 3));
      assertThat(guess(disks, right + extra)).matches("(illegal|malformed|unfinished).*");
      assertThat(guess(disks, right.replaceFirst("\n", "\n" + extra + "\n")))
          .matches("(illegal|malformed|unfinished).*");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      disk 1: A B~disk 1: A C~disk 1: B C                 | illegal: line 2: move 2 takes disk 1
      A-B A-C B-C C-                                      | malformed
      A-B A-C B-C C=A                                     | malformed
      A-B~A=C~B-C                                         | optimal
      A B~A C~B C~~Both pegs A and B are bare when all this is done. | optimal
      A B~A C~B C~Both pegs A and B are bare when all this is done. | optimal
      A B~A C~B C~~Also C, B.                             | malformed: line 5
      So we take 2 rings from 1 to 3~1 => 2~1 => 3~2 => 3~That was 3 moves for 2 rings | optimal
      1 => 2~1 => 3~That was 3 moves for 2 rings          | unfinished
      1 -> 2~1 -> 3~2 -> 3~move from 2 to 3               | malformed: line 4
      B <- A~C <- A~C <- B                                | optimal
      A -> B~C <- A~B -> C                                | optimal
      A -> B~A <- C~B -> C                                | malformed: line 2: unless it is misread, move 2 takes a disk from peg C
      dst;src~B;A~C;A~C;B                                 | optimal
      src;dst~A;B~A;C~dst;src~B;C                         | malformed: line 5
      [{"src":1,"dst":2},{"dst":3,"src":1},{"src":2,"dst":3}] | optimal
      1 > 2, disc 1~1 > 3, disc 2~2 > 3, disc 1           | optimal
      disc 1: A B~disc 2: A C~disc 3: B C                 | illegal: line 3
      k,source,target,left,mid,right~1,1,2,2,1,~2,1,3,,1,2~3,2,3,,,2 1 | optimal
      m = RIGHT~1 to 2~1 to 3~2 to 3~which empties 1 and 2 | optimal
      m = RIGHT~1 to 3~1 to 2~3 to 2                      | unfinished
      RIGHT~1 to 2~1 to 3~2 to 3~which empties 1 and 2    | optimal
      [[2,1],[],[]]~[[2],[1],[]]~[[],[1],[2]]             | malformed: line 1: found no moves
      Rod 1: 2 1~Rod 2:~Rod 3:~Rod 1:~Rod 2:~Rod 3: 2 1   | malformed: line 1: found no moves
      A-B~A-C~B-C~~And when all that is over and done with, one more: C-B | malformed: line 5
      A to B~A to C~B to C~~Last of all, disk 1 goes from C to B and leaves the tower. | malformed: line 5
      A => B~A => C~B => C => A                           | malformed: line 3
      1 to 2~1 to 3~2 to 3~from 1 to 3 and then to 2      | malformed: line 4
      2^2 - 1 = 3 moves~1 - 2~1 - 3~2 - 3                 | optimal
      1 -> 2 (3)~1 -> 3 (2)~2 -> 3 (1)                    | malformed: line 1
      To (peg),From (peg)~B,A~C,A~C,B                     | optimal
      ToRod;FromRod~B;A~C;A~C;B                           | optimal
      Source: A, Spare: B, Target: C~Step Disk From To~1 1 A B~2 2 A C~3 1 B C | optimal
      1,A,B,2,1,~2,A,C,,1,2~3,B,C,,,2 1                   | malformed
      [1,1,2] [2] [1] []~[2,1,3] [] [1] [2]~[1,2,3] [] [] [2,1] | malformed
      A-B~A-C~B-C~C-None                                  | malformed: line 4
      1 2~1 3~2 3~3 None                                  | malformed: line 4
      Move 1 from A to None~Move 1 from A to B~Move 2 from A to C~Move 1 from B to C | malformed: line 1
      1. A-B~2. A-C~4. B-C                                | malformed: line 3: the step number '4'
      0. A-B~1. A-C~2. B-C                                | optimal
      0: A-B~1: A-C~0: B-C                                | optimal
      2: A-B~1: A-C~2: B-C                                | malformed: line 1
      A to B via C~A to C via B~B to C via A              | optimal
      left to mid~left to right~mid to right              | malformed: line 1
      RIGHT, or rather [[1,1,2],[2,1                      | malformed: line 1
      ```~RIGHT~```~No: [[1,1,2],                         | unfinished
      ```~RIGHT~```~No: [[                                | malformed
      ```~RIGHT~```~No: moves = [                         | malformed
      ```~RIGHT~```~No: [[1,1,3],[2,1,2],[1,3,2]]         | unfinished
      ```~RIGHT~```~No:~1 to 3~1 to 2~3 to 2              | unfinished
      ```~RIGHT~```~No:~```~[[1,1,2],[2,1,3]              | unfinished
      ```~RIGHT~```~No:~```~move di                       | malformed
      ```~RIGHT~```~It begins with [[1,1,2]], from 1 to 2 | optimal
      RIGHT~No: [["l","m"],["l","r"],["m","r"]]           | malformed: line 2: found no moves
      RIGHT, [1,3,1]]                                     | unfinished
      [[1,1,2],[2,1,3],[1,2,3],[1,3,None]]                | malformed
      [[1,1,2],[2,1,3],[1,2,3], /* [1,3,1]]               | malformed
      <think>RIGHT                                        | malformed
      RIGHT</think>I give up.                             | malformed
      RIGHT<answer>[[1,1,2]]</answer>                     | unfinished
      """)
  void twoDisks(String answer, String verdict) throws IOException {
    assertThat(guess(2, answer.replace("RIGHT", "[[1,1,2],[2,1,3],[1,2,3]]"))).startsWith(verdict);
  }

  @Test
  void aDoubledMoveIsNotTakenForTheTask() throws IOException {
    String prompted = "Size (from 1)? A side to C side";
    assertThat(guess(1, prompted)).startsWith("optimal");
    assertThat(guess(1, prompted + "~A side to C side")).startsWith("illegal: line 2");
    assertThat(guess(2, "1: A to B now~2: A to C now~Ring A to C now~1: B to C now"))
        .startsWith("malformed: line 3");
  }

  @Test
  void aFrequentWordingIsNotTakenForTheTask() throws IOException {
    Program program = new Program(LETTERS, "", SENTENCE, "Move the top from %3$s to %4$s~", "");
    assertThat(guess(13, program.print(13, Program.solve(13, 1, 3)))).startsWith("optimal");
  }

  @Test
  void aColourCodeThatBreaksOffTakesNoOtherTextWithIt() throws IOException {
    assertThat(guess(2, "1 2\033[0~1 3~2 3")).startsWith("optimal");
    assertThat(guess(2, "1 2~1 3~2 \033[0-3")).doesNotStartWith("optimal");
  }

  @Test
  void saysHowItRead() throws IOException {
    assertThat(
            guess(2, "Hello~~n? 1) {ring 1} A to B~2) {ring 2} A to C~--~3) {ring 1} B to C~Bye"))
        .isEqualTo(
            "optimal: 3 moves (read as '{step}) {{ring {disk}}} {from} to {to}'; 3 lines skipped)");
  }

  @Test
  void whatIsGivenHolds() throws IOException {
    Guesser plain = new Guesser();
    Map<Guesser, String> right =
        Map.of(
            plain.withPegNames(PegNames.of("left", "mid", "right")),
                "Hi~Left to MID~left to right~mid to right",
            plain.withPegNames(PegNames.of("甲", "乙", "丙丁")), "从甲到乙~从甲到丙丁~从乙到丙丁",
            plain.withPegNames(PegNames.of("C", "B", "A")), "c b~c a~b a",
            plain.withLine("to {to} from {from}"), "Hi~to B from A~to C from A~to C from B",
            plain.withFormat(Format.JSON),
                "[[1,1,3]] or [[1,\"A\",\"B\"],[2,\"A\",\"C\"],[1,\"B\",\"C\"]]",
            plain.withAfter("Moved {disks} from A to C"), "1 A B~2 A C~1 B C~Moved 2 from A to C");
    for (Map.Entry<Guesser, String> entry : right.entrySet()) {
      assertThat(examine(entry.getKey(), 2, entry.getValue()).verdict().kind())
          .as(entry.getValue())
          .isEqualTo(Verdict.Kind.OPTIMAL);
      assertThat(examine(entry.getKey(), 2, "A>B~A>C~B>C").verdict().accepted(true))
          .as(entry.getValue())
          .isFalse();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      mueve de {from} a {to}      | mueve de a a b~mueve de a a c~mueve de b a c | optimal
      {from} -> {to}              | 1 -> 2 (3)~1 -> 3 (2)~2 -> 3 (1)             | optimal
      {step},{from},{to}          | 1,A,B,2,1,~2,A,C,,1,2~3,B,C,,,2 1            | optimal
      {from} -> {to}              | C B A -> B~A -> C~B -> C                     | malformed: line 1
      {from} {to} (tower 1)       | 1 2 (tower 1)~1 3 (tower 1)~2 3 (tower 1)    | optimal
      {step}: {from} {to} #{step} | 1: A B #1~2: A C #2~3: B C #3                | read as '{step}: {from} {to} #{step}'
      {step}: {from} {to} #{step} | 1: A B #1~2: A C #7~3: B C #3                | malformed: line 2
      disk {disk}: {from} to {to} | top: A to B~disk 2: A to C~top: B to C       | optimal
      """)
  void aGivenLineNeverMakesAReadingWorse(String line, String answer, String verdict)
      throws IOException {
    assertThat(Summary.of(examine(new Guesser().withLine(line), 2, answer))).contains(verdict);
  }

  @Test
  void readsMorePegs() throws IOException {
    assertThat(
            new Guesser()
                .examine(Puzzle.tower(3, 4, 1, 4), Texts.stream("A-B A-C A-D C-D B-D"))
                .verdict()
                .kind())
        .isEqualTo(Verdict.Kind.OPTIMAL);
  }

  @ParameterizedTest
  @CsvSource({
    "windows-1252, Déplacer %2$s de %3$s à %4$s~",
    "windows-1251, Диск %2$s с %3$s на %4$s~",
    "GBK, 移动%2$s号盘从%3$s到%4$s柱~"
  })
  void theWordingMayBeInAnOldEncoding(String charset, String line) throws IOException {
    byte[] answer =
        new Program(LETTERS, "", line, "").print(3, Program.solve(3, 1, 3)).getBytes(charset);
    assertThat(
            new Guesser()
                .examine(Puzzle.tower(3), new ByteArrayInputStream(answer))
                .verdict()
                .kind())
        .isEqualTo(Verdict.Kind.OPTIMAL);
  }

  @ParameterizedTest
  @EnumSource
  void readsAnswersHoweverTheyWereSaved(Saved saved) throws IOException {
    for (InputStream in : saved.streams(Texts.SEVEN_MOVES)) {
      assertThat(new Guesser().examine(Puzzle.tower(3), in).verdict().kind())
          .isEqualTo(Verdict.Kind.OPTIMAL);
    }
  }
}
