package hanoi.cli;

import static hanoi.cli.Run.hanoi;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.cli.verdict.Answers;
import hanoi.cli.verdict.Verdicts;
import hanoi.formats.Finding;
import java.util.Map;
import org.apache.commons.text.StringEscapeUtils;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VerdictsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      4 | 1~1 4     | optimal: 1 move
      5 | 1~1 5     | optimal: 1 move (the best known)
      4 | 2~1 2~2 4 | longer: the goal can be reached in fewer moves: 1, not 2
      5 | 2~1 2~2 5 | longer: the goal can be reached in fewer moves: 1 (the best known), not 2
      3 | 1~2 3     | illegal: line 2: move 1 takes a disk from peg 2, which is empty
      """)
  void onlyWhatIsProvedIsCalledShortest(int pegs, String answer, String sentence) {
    assertThat(hanoi("check 1 --format cses --pegs " + pegs, answer.replace('~', '\n')).out())
        .isEqualTo(sentence + "\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a\"\\b", "\u001b[2J\u009b", "\u2028\u202e", "\ud800", "é😀"})
  void jsonGivesTextBackAsItWentInAndHarmsNoTerminal(String id) {
    Finding finding = Answers.unreadable("none");
    String json = Verdicts.json(Map.of("id", id), finding);
    assertThat(json).matches("[ -~é😀]*");
    assertThat(StringEscapeUtils.unescapeJson(json)).startsWith("{\"id\":\"" + id + "\",");
  }
}
