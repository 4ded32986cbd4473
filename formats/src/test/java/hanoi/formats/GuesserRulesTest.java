package hanoi.formats;

import static hanoi.formats.GuesserTest.guess;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.core.Puzzle;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The general rules by which a guesser accepts no wrong answer, and blames no right one. */
class GuesserRulesTest {
  /** In a reply for two disks, RIGHT stands for the right moves and WRONG for two that clash. */
  private static void assertVerdict(String reply, String verdict) throws IOException {
    String filled =
        reply.replace("RIGHT", "X => Y~X => Z~Y => Z").replace("WRONG", "X => Z~X => Z");
    assertThat(guess(2, filled)).startsWith(verdict);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '§',
      textBlock =
          """
      RIGHT~~## Final Answer~RIGHT                        | optimal
      RIGHT~**Answer:**~RIGHT                             | optimal
      WRONG~No. So, here is the corrected answer: RIGHT   | optimal
      Answer: WRONG~Oh.~Answer~RIGHT                      | optimal
      [[1,1,3],[2,1,3]]~### 4. Final answer~RIGHT         | optimal
      RIGHT~Final answer:~WRONG                           | illegal: line 6
      RIGHT~Final answer: X => Y                          | unfinished
      RIGHT~Final answer:~foo -> bar~foo -> baz           | malformed: line 4: found no moves
      [[1,1,2],[2,1,3],[1,2,3]]~Final answer: A -> D      | malformed: line 2: found no moves
      RIGHT~Answer: 3 moves                               | optimal
      RIGHT~Answer: all disks go from X to Z.             | optimal
      RIGHT~Answer: pegs X and Y are empty.               | optimal
      WRONG~Check the answer:~RIGHT                       | illegal: line 2
      Answer:~WRONG~```~RIGHT~```                         | optimal
      [[1,1,3],~# Answer:~[1,1,2],[2,1,3],[1,2,3]]        | illegal: line 3
      """)
  void aHeadingThatAnnouncesTheAnswerBeginsABlock(String reply, String verdict) throws IOException {
    assertVerdict(reply, verdict);
  }

  /** Each @ of a wording is filled with the next of the three values. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '§',
      textBlock =
          """
      Shift ring @: %s to %s~          | None None None          | malformed: line 1
      Shift ring @: %s to %s~          | 1 null 1                | malformed: line 2
      Shift ring @: %s to %s~          | ${k} ${k} ${k}          | malformed: line 1
      Shift ring @: %s to %s~          | ? ? ?                   | malformed: line 1
      Shift ring @: %s to %s~          | foo foo foo             | malformed: line 1
      Shift ring @: %s to %s~          | r1 r2 r1                | optimal
      Shift ring @ from %s to %s~      | moved moved moved       | optimal
      Shift @ from %s to %s~           | {k} {k} {k}             | malformed: line 1
      Shift @ from %s to %s~           | 2.0 2.0 2.0             | malformed: line 1
      Shift small @: %s to %s~         | None None None          | malformed: line 1
      Shift ring @ from %s to %s~      | ? ? ?                   | malformed: line 1
      Shift @ from %s to %s~           | NaN NaN NaN             | malformed: line 1
      Shift @ from %s to %s~           | 1 k 1                   | malformed: line 2
      (@, %s, %s)~                     | 1.5 1.5 1.5             | malformed: line 1
      (@, %s, %s)~                     | small large small       | optimal
      disk;from;to~@;%s;%s~            | k k k                   | malformed: line 2
      Shift @ ring from %s to %s~      | 1 1 1                   | optimal
      Shift @ ring from %s to %s~      | 1 2 1                   | optimal
      Shift @ ring from %s to %s~      | 2 2 2                   | malformed: line 1
      Sposta @ disco da %s in %s~      | 1 1 1                   | malformed: line 2: unless it is misread
      Shift ring @ from %s to %s~      | 1 1 1                   | illegal: line 2
      Step @: %s to %s~                | 1:1 2:2 3:1             | optimal
      Step @: %s to %s~                | 1:1 2:2 3:3             | malformed: line 3: unless it is misread
      @: %s to %s~                     | 1:1 2:2 3:3             | malformed: line 3: unless it is misread
      """)
  void whatStandsForTheDiskMustBeThatDisk(String wording, String values, String verdict)
      throws IOException {
    String[] value = values.split(" ");
    String reply =
        wording.formatted("X", "Y").replace("@", value[0])
            + wording.formatted("X", "Z").replace("@", value[1])
            + wording.formatted("Y", "Z").replace("@", value[2]);
    assertVerdict(reply, verdict);
  }

  @Test
  void aCountOfDisksIsCheckedPastTheSample() throws IOException {
    Program program = new Program(Programs.LETTERS, "", "Move 1 disk from %3$s to %4$s~", "");
    String right = program.print(7, Program.solve(7, 1, 3));
    int last = right.lastIndexOf('1');
    assertThat(guess(7, right)).startsWith("optimal");
    assertThat(guess(7, right.substring(0, last) + "2" + right.substring(last + 1)))
        .startsWith("malformed: line 127");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      quoteCharacter = '§',
      textBlock =
          """
      X: 2, Y: 1, Z:                          ¦ optimal   ¦ illegal
      {"X": [2], "Y": [1], "Z": []}           ¦ optimal   ¦ illegal
      After move 1: [[2], [1], []]            ¦ optimal   ¦ illegal
      Peg X [2]~Peg Y [1]~**Spare**: empty    ¦ optimal   ¦ illegal
      §### Part 2§                            ¦ optimal   ¦ malformed
      §## Part 2. Take 2 disks from X to Y§   ¦ optimal   ¦ malformed
      2. **Take 2 disks from X to Y**         ¦ optimal   ¦ malformed
      Now that peg Y is taken:                ¦ optimal   ¦ malformed
      §### Move disk 2§                       ¦ optimal   ¦ malformed
      -----                                   ¦ optimal   ¦ malformed
      That's a start, I'd say. All right!     ¦ optimal   ¦ malformed
      foo -> bar                              ¦ malformed ¦ malformed
      Move disk 1: []                         ¦ malformed ¦ malformed
      Part 2                                  ¦ malformed ¦ malformed
      Peg Y is taken.                         ¦ malformed ¦ malformed
      V W                                     ¦ malformed ¦ malformed
      Take both at once.                      ¦ malformed ¦ malformed
      Take the top one to the spare.          ¦ malformed ¦ malformed
      Take rings 1 and 2 from X to Z          ¦ malformed ¦ malformed
      **Take ring 1 from Z to X**             ¦ malformed ¦ malformed
      """)
  void amongTheMovesLittleIsSkippedAndOnlyAPositionKeepsTheBlame(
      String text, String ifRight, String ifWrong) throws IOException {
    assertVerdict("X => Y~" + text + "~X => Z~Y => Z", ifRight);
    assertVerdict("X => Y~" + text + "~X => Y~Y => Z", ifWrong);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      quoteCharacter = '§',
      textBlock =
          """
      RIGHT~***~RIGHT                                       ¦ malformed: line 5: unless it is misread
      <draft>~RIGHT~</draft>~RIGHT                          ¦ malformed: line 6: unless it is misread
      from,to~X,Y~X,Z~Y,Z~from,to~X,Y                       ¦ malformed: line 6: unless it is misread
      from_peg,to_peg~X,Y~from_peg,to_peg~X,Z~Y,Z           ¦ optimal
      X => Y~**The big one**~Y => Z                         ¦ malformed: line 3: unless it is misread
      Hello~WRONG~Well.~Y => Z                              ¦ illegal: line 3
      X => Y~X => Z~Bye                                     ¦ unfinished
      [[1,1,3], # and again~[2,1,3]]                        ¦ illegal: line 2
      X-Z, X-Z, Y-Z                                         ¦ illegal: line 1
      Step 1. Go X to Z~Step 2. Go X to Z                   ¦ illegal: line 2
      1. X-Y~---~3. X-Z~4. Y-Z                              ¦ malformed: line 3: the step number
      """)
  void blameNeedsAnUnbrokenRun(String reply, String verdict) throws IOException {
    assertVerdict(reply, verdict);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      quoteCharacter = '§',
      textBlock =
          """
      To move 2 disks from 1 to 3~1 2~1 3~2 3               ¦ optimal
      RIGHT~So the tower went from X to Z.                  ¦ optimal
      RIGHT~That was after the small disks had gone to Y.   ¦ optimal
      RIGHT~Carry the tower from Z to Y.                    ¦ malformed: line 4
      RIGHT~4. Move both rings to Y.                        ¦ malformed: line 4
      Carry 3 disks from X to Z~RIGHT                       ¦ malformed: line 1
      Move disks 1 and 2 from X to Z~~RIGHT                 ¦ malformed: line 1
      W => X~~X => Y~~X => Z~~Y => Z                        ¦ malformed: line 1
      RIGHT~Move disk 1 aside                               ¦ malformed: line 4
      RIGHT~4;1;Z;W                                         ¦ malformed: line 4
      X to Y, X to Z, Y to Z, X to Z, done                  ¦ malformed: line 1
      X to Y, X to Z, Y to Z. All went from X to Z.         ¦ optimal
      **X Y**~**X Z**~**W**~**Y Z**                         ¦ malformed: line 3
      2 -> 1; from 1 to 2; from 1 to 3; from 2 to 3         ¦ malformed: line 1
      """)
  void aroundTheMovesOnlyRemarksAreSkipped(String reply, String verdict) throws IOException {
    assertVerdict(reply, verdict);
  }

  @Test
  void theReplyThatThePackageDescribes() throws IOException {
    String reply =
        """
        A to C first? No.

        Final answer:
        1. Move disk 1 from A to B
        2. Move disk 2 from A to C
        Nearly there!
        3. Lastly, disk 1 goes B -> C
        """;
    assertThat(guess(2, reply))
        .isEqualTo(
            "optimal: 3 moves (read as '{step}. Move disk {disk} from {from} to {to}'; 3 lines skipped)");
    assertThat(guess(2, reply.replace("B -> C", "A -> C"))).startsWith("malformed: line 7");
  }

  @ParameterizedTest
  @CsvSource({
    "smaller, larger, optimal",
    "small, bigger, optimal",
    "larger, larger, malformed: line 1",
    "smaller, smaller, malformed: line 2",
    "small, medium, malformed: line 2"
  })
  void aSizeMustFitItsDisk(String one, String two, String verdict) throws IOException {
    assertVerdict("%1$s: X to Y~%2$s: X to Z~%1$s: Y to Z".formatted(one, two), verdict);
  }

  @ParameterizedTest
  @CsvSource({
    "Tower of 1~A-C, optimal",
    "A-C, malformed: line 1: the answer lacks a line such as 'Tower of 1'",
    "Tower of 2~A-C, malformed: line 1: '2' is a wrong count"
  })
  void aLineThatMustComeFirstIsHeldAgainstThePuzzle(String reply, String verdict)
      throws IOException {
    Guesser guesser = new Guesser().withBefore("Tower of {disks}");
    Finding finding = guesser.examine(Puzzle.tower(1), Texts.stream(reply.replace('~', '\n')));
    assertThat(Summary.of(finding)).startsWith(verdict);
  }
}
