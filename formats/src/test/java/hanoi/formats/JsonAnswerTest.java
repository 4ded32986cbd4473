package hanoi.formats;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.core.Puzzle;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonAnswerTest {
  private static String check(int disks, String answer) throws IOException {
    return Summary.of(
        Format.JSON.layout().checker().check(Puzzle.tower(disks), Texts.stream(answer)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '^',
      textBlock =
          """
      As [disk, from, to]:~```json~moves = [ # go~[1, 1, 3], // done~]~```~Bye | optimal
      [[1,1,3]]~~[[1,1,3]]             | malformed: line 3: expected one array, found a second
      [[1,1,2],[1,2                    | unfinished: the tower ends on peg 2
      ```~[[1,1,3],~```                | malformed: line 2: the list breaks off
      [[1,1,3],                        | malformed: line 1: the list breaks off
      [[1,1,3]                         | malformed: line 1: the list breaks off
      [1,3,2],[[1,1,3]]                | malformed: line 1: expected moves as [disk,from,to] inside one array, found '[1,3,2]'
      [[1,1,3]] then [1, "3", "2"]     | malformed: line 1
      [[1,1,3]]~Also:~  [1,3,2]        | malformed: line 3
      [[1,1,3]],[3,2]]                 | malformed: line 1
      [[1,1,3]],[1,3                   | malformed: line 1
      [1,3,2]~[[1,1,3]]                | malformed: line 1
      moves = [1,3,2], [[1,1,3]]       | malformed: line 1
      [[1,1,3]]~Its move is [1,1,3].   | optimal
      Peg 1: [3, 2, 1]~[[1,1,3]]       | optimal
      [~[1,1,2],~[1,~1,~3]]            | illegal: line 3: move 2
      [[1,1,3],[1,3,2                  | malformed: line 1: the list breaks off
      [[1,1,3],[                       | malformed
      [[1,1,3], garbage                | malformed
      [[1,1,3], "~[1,3,2]]             | malformed
      [[1,1,3], '[1,3,2]]              | malformed
      [[1,1,3], /* [1,3,2]]~           | malformed
      [[1,1,3], // [1,3,2]]~           | malformed
      ```~[[1,1,3], [1,~```            | malformed
      [[1,1,3]], [1,3,2]]              | malformed
      [[1,1,3]]~No:~[(1,1,2)]          | malformed: line 3
      [[1,1,3]]~No:~[[1,2]]            | malformed: line 3
      [[1,1,3]]~No:~[[                 | malformed: line 3
      [[1,1,3]]~No: [[null, 1, 2]]     | malformed: line 2
      [[1,1,3]]~[]                     | malformed: line 2
      [[1,1,3], /* done */ # really~]  | optimal
      []                               | unfinished
      moves = [] is all                | malformed: line 1
      [ /* [1,1,3]]                    | unfinished
      [1,1,3]                          | malformed: line 1
      [~[1,1,3,4]]                     | malformed: line 2
      [[1.0,1,3]]                      | found '1.0'
      [[1,1,2] [1,2,3]]                | malformed: line 1
      [{"disk":1}]                     | malformed: line 1
      ~disk,from,to~1,1,3              | malformed: line 2: expected a JSON array of moves such as [[1,1,3]], found 'disk,from,to'; it looks like the csv format
      """)
  void oneDisk(String lines, String verdict) throws IOException {
    assertThat(check(1, lines.replace('~', '\n'))).contains(verdict);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "See [1].",
        "See [[1]], [#2] and [/3].",
        "\\[ 2^n \\]",
        "int[][] m =",
        "Peg 3 holds [2, 1]",
        "Start: [[3,2,1],[],[]]",
        "End: [\n[],\n[],\n[1, 2, 3]]",
        "As [[disk, from, to], ...]",
        "pegs = ['A', 'B'], in [0, 3)"
      })
  void bracketsInProseOpenNoList(String prose) throws IOException {
    String moves = "[[1,1,2],[2,1,3],[1,2,3]]";
    for (String answer : List.of(prose + "\n" + moves, moves + "\n" + prose, prose + moves)) {
      assertThat(check(2, answer)).as(answer).isEqualTo("optimal: 3 moves");
    }
  }
}
