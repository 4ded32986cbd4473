package hanoi.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hanoi.formats.text.BadInputException;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class CheckCasesTest {
  private static String check(Layout layout, String input, String answer, boolean allowLonger)
      throws IOException {
    return Summary.of(
        layout
            .checker()
            .checkCases(
                Texts.input(Format.CSES, input),
                Texts.stream(answer.replace('~', '\n')),
                allowLonger));
  }

  @ParameterizedTest
  @EnumSource(names = "BOARD", mode = EnumSource.Mode.EXCLUDE)
  void acceptsOurOwnOutput(Format format) throws IOException {
    String answer =
        Texts.print(format.layout(), Texts.cases(Texts.input(Format.CSES, "2 0 3 1 0")));
    assertThat(check(format.layout(), "2 0 3 1 0", answer, false)).isEqualTo("optimal: 11 moves");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
                |         | 1 3~1 3                    | false | optimal: 2 moves
                |         | 1 2~2 3~1 3                | false | longer: case 1:
                |         | 1 2~2 3~1 3                | true  | longer: the goal can be reached in fewer moves: 2, not 3
                |         | 1 2~2 3~2 3                | true  | illegal: line 3: case 2: move 1
                |         | 1 3                        | false | unfinished: case 2:
                |         | 1 3~1 3~3 1                | true  | illegal: line 3: move 3 comes after the end of the last case
                |         | 1 3~1 3~bye                | false | malformed: line 3: expected the end of the answer
                | ""      | 1 3~1 3                    | false | optimal
      {moves}   |         | 3~1 3~3 2~2 3~1~1 3        | true  | longer
      {moves}   |         | 1~1 3~1~1 3~3 1            | true  | illegal: line 5
      {moves}   |         | 2~1 3~1~1 3                | true  | malformed: line 1: case 1: the answer announces 2 moves and lists 1
      C{case}:  |         | C1:~1 2~C2:~1 3            | false | unfinished: case 1:
      C{case}:  |         | C1:~1 3~C2:~1 3~C3:~1 3    | false | illegal: line 5
      C{case}:  |         | C1:~1 3~C1:~1 3            | false | malformed: line 3: case 2:
                | {moves} | 1 3~3 1~1 3~3~1 3~1        | true  | longer
                | {moves} | 1 3~1~1 3                  | false | malformed: line 3: case 2: expected a line such as '1'
                | moves {moves} | 1 2~moves 1~1 3~moves 1 | false | unfinished: case 1:
      {moves}   | {case} {moves} | 3~1 3~3 1~1 3~1 3~1~1 3~2 1 | true | longer
                | {case} {moves} | 1 3~3 1~1 3~1 3~1 3~2 1 | true | longer
      """)
  void findsWhereEachOfTwoCasesEnds(
      String before, String after, String answer, boolean allowLonger, String verdict)
      throws IOException {
    Layout layout = Format.PEG.layout().withLine("{from} {to}");
    layout = before == null ? layout : layout.withBefore(before);
    layout = after == null ? layout : layout.withAfter(after);
    assertThat(check(layout, "1 1", answer, allowLonger)).startsWith(verdict);
  }

  @Test
  void aFaultInTheJurysInputOutranksAWrongAnswer() {
    assertThatThrownBy(() -> check(Format.PEG.layout(), "1 1 oops", "nonsense", false))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("oops");
  }
}
