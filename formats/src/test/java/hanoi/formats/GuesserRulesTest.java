package hanoi.formats;

import static hanoi.formats.GuesserTest.guess;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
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
}
