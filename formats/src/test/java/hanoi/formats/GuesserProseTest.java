package hanoi.formats;

import static hanoi.formats.GuesserTest.guess;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.core.Puzzle;
import hanoi.core.Verdict.Kind;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Replies that tell their moves in prose. The guesser blames no move that was not made. */
class GuesserProseTest {
  /** In these, %3$s to %5$s are the first peg, the spare one and the last. */
  private static final List<String> PLAIN_OPENINGS =
      List.of(
          "",
          "Sure! This is how it goes with %1$s disks:~~",
          "Call the pegs %3$s (source), %4$s (spare) and %5$s (target).~~",
          "Rules:~1. One disk moves at a time.~2. A larger disk never lies on a smaller.~~Moves:~",
          "It takes 2^%1$s - 1 = %2$s moves.~",
          "Plan:~1. Shift the upper disks from %3$s to %4$s.~2. Shift the largest disk from %3$s to %5$s.~3. Shift the upper disks to %5$s.~~Moves:~",
          "These are the steps from %3$s to %5$s:~",
          "Source: %3$s, Spare: %4$s, Target: %5$s~~",
          "<think>%3$s to %4$s? No.</think>",
          "[THINK]%5$s -> %3$s[/THINK]~",
          "analysisMaybe %4$s -> %3$s.assistantfinal");

  private static final List<String> PLAIN_HEADINGS =
      List.of("", "~### Next part~", "~**Move the upper disks from %4$s to %5$s:**~");

  private static final List<String> PLAIN_CLOSINGS =
      List.of(
          "",
          "~All disks are on peg %5$s now.",
          "Pegs %3$s and %4$s are empty.",
          "~That was 2^%1$s - 1 = %2$s moves. Done!",
          "~All rings went from %3$s to %5$s, with the largest ring at the bottom.",
          "~The tower stands on %5$s.");

  /** Each of these looks like a move, and is none. */
  private static final List<String> TRAPS =
      List.of(
          "Hanoi, from %3$s to %5$s~",
          "The largest disk has to get from %3$s to %5$s.~",
          "### Move disk %1$s from %3$s to %5$s~",
          "Disk 1 is on %5$s.~",
          "%3$s, %4$s~",
          "For example, %4$s -> %3$s is a move.~",
          "Tower of Hanoi: %3$s -> %5$s~");

  private static final List<String> LINES =
      List.of(
          "%1$s. Move disk %2$s from peg %3$s to peg %4$s.~",
          "- **Step %1$s:** disk %2$s, %3$s → %4$s~",
          "Take the top disk from %3$s to %4$s. ",
          "%3$s -> %4$s~");

  static Stream<Program> bodies() {
    return Stream.of(Programs.LETTERS, Programs.NUMBERS)
        .flatMap(pegs -> LINES.stream().map(line -> new Program(pegs, "", line, "~")));
  }

  /** The right moves for three disks, with a heading before the fifth. */
  private static Kind judge(Program body, String opening, String heading, String closing)
      throws IOException {
    List<int[]> moves = Program.solve(3, 1, 3);
    String all = body.print(3, moves);
    int cut = body.print(3, moves.subList(0, 4)).length() - 1;
    String[] pegs = body.pegs().split(",");
    String reply =
        (opening + all.substring(0, cut) + heading + all.substring(cut) + closing)
            .formatted(3, 7, pegs[0], pegs[1], pegs[2])
            .replace('~', '\n');
    Finding finding = new Guesser().examine(Puzzle.tower(3), Texts.stream(reply));
    assertThat(finding.verdict().kind())
        .as("%s%n%s", reply, Summary.of(finding))
        .isIn(Kind.OPTIMAL, Kind.MALFORMED);
    return finding.verdict().kind();
  }

  @ParameterizedTest
  @MethodSource("bodies")
  void aRightAnswerPassesAmidPlainProse(Program body) throws IOException {
    for (String opening : PLAIN_OPENINGS) {
      for (String heading : PLAIN_HEADINGS) {
        for (String closing : PLAIN_CLOSINGS) {
          assertThat(judge(body, opening, heading, closing))
              .as(opening + heading + closing)
              .isEqualTo(Kind.OPTIMAL);
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource("bodies")
  void aRightAnswerIsNeverBlamedForItsProse(Program body) throws IOException {
    List<String> texts = Stream.of(List.of(""), TRAPS).flatMap(List::stream).toList();
    for (String opening : texts) {
      for (String heading : texts) {
        for (String closing : texts) {
          judge(body, opening, heading, closing);
        }
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "With 3 disks: 2^3 - 1 = 7 moves.",
        "T(1) = 1~T(2) = 3~T(3) = 7",
        "1 + 2 + 4 = 7",
        "Number the pegs 1 to 3.",
        "Move 2 disks from A to B.~Move the largest disk from A to C.~Move 2 disks from B to C.",
        "def h(n, a, b, c):~  if n == 1: print('Move disk 1 from', a, 'to', c)~h(3, 'A', 'B', 'C')",
        "Home: 3, 2, 1~Away:~~Home: 3, 2~Away: 1"
      })
  void aReplyWithoutMovesIsMalformed(String reply) throws IOException {
    assertThat(guess(3, reply)).startsWith("malformed");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      small ring: A to B~large ring: A to C~Lastly, the small ring from B to C | optimal
      large ring: A to B~small ring: A to C~large ring: B to C | malformed: line 1
      disk one: A to B~disk two: A to C~disk one: B to C      | optimal
      disk one: A to B~disk one: A to C~disk one: B to C      | malformed: line 2
      left to middle~left to right~middle to right            | optimal
      1. A-B~Then:~1. A-C~2. B-C                              | optimal
      A-B~A-C~B-C~In short:~A-B~A-C~B-C                       | malformed: line 5
      disk 1 from A to B, then disk 2 from A to C (not on disk 1), and disk 1 from B to C | optimal
      disk 1 from A to B~disk 2 from A to C~disk 1 from B to C (on top of disk 2) | optimal
      A to B~A to C~Now that is B to C                        | optimal
      A to B~A to C~B is empty, C is full                     | unfinished
      A to B~Move disk 2 to B~A to C~B to C                   | malformed: line 2
      C -> B~~A to B~~A to C~~B to C                          | malformed: line 1
      Draft:~C -> B~~Final:~A to B~A to C~B to C              | optimal
      disk,from,to~1E+00,1,2~2E+00,1,3~1E+00,2,3              | malformed
      from,to~A,B~A,C~B,C,A                                   | malformed
      A-B-A~A-C-A~B-C-A                                       | malformed
      [[1,1,2],[2,1,3],[3,2,3]]                               | illegal: line 1
      RIGHT~So disk 2 goes from 1 to 3, and disk 1 from 2 to 3. | optimal
      RIGHT~So disk 1 goes from 2 to 3, and disk 2 from 1 to 3. | malformed: line 2
      [1,3,2], RIGHT                                          | malformed: line 1
      [[1,1,2],[],[2,1,3],[1,2,3]]                            | malformed: line 1
      1 2~1 3~2 3~Now go from C to B                          | malformed: line 4
      small: 1 to 2~large: 1 to 3~small: 2 to 03              | optimal
      Enter a number from 1 to 9: 1 2~1 3~2 3                 | optimal
      RIGHT then [1,3,1]                                      | malformed: line 1
      RIGHT~No. C -> A                                        | malformed: line 2
      RIGHT~No. Final: moves = [[1,1,2]]                      | unfinished
      RIGHT~No, the answer is [[1,1,2]]                       | unfinished
      Analysis~A-B~A-C~B-C                                    | optimal
      RIGHT~No: moves = []                                    | malformed
      RIGHT~```~moves = []~solve(2, moves)~```                | optimal
      [[1,1,2],[2,1,3],[1,2,3],                               | malformed: line 1: the list breaks off
      [[1,1,2],[2,1,3],[2,3]]                                 | malformed
      ```~A-B~A-C~B-C~```~B-C                                 | malformed: line 6
      <answer>RIGHT</answer> No. <answer>[[1,1,3]             | unfinished
      [THINK]RIGHT[/THINK]I give up.                          | malformed
      """)
  void twoDisks(String reply, String verdict) throws IOException {
    assertThat(guess(2, reply.replace("RIGHT", "[[1,1,2],[2,1,3],[1,2,3]]"))).startsWith(verdict);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"Enter the number of disks: ", "Disks: ", "Size (1-20): ", "n = ", "请输入："})
  void aPromptMayShareTheFirstMovesLine(String prompt) throws IOException {
    for (int disks = 1; disks <= 3; disks++) {
      Program program = new Program(Programs.LETTERS, prompt, "%3$s -> %4$s~", "");
      assertThat(guess(disks, program.print(disks, Program.solve(disks, 1, 3))))
          .startsWith("optimal");
    }
  }
}
