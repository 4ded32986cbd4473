package hanoi.cli;

import static hanoi.cli.Run.hanoi;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GradeTest {
  private static final String ROWS =
      """
      {"id": "a\\u009b", "disks": 1, "reply": "A to B", "to": "B"}

      {"id": 2, "disks": 1, "reply": "0 1\\n1 2"}
      {"disks": 2, "reply": null}
      {"disks": 2, "reply": "", "start": "@pom.xml"}
      {"disks": 2, "reply": "2: A-C", "start": "2/1/", "goal": "/1/2"}
      """;

  @Test
  void countsTheVerdictsByDisks() {
    Run run = hanoi("grade --field answer=reply --allow-longer", ROWS);
    assertThat(run.out().replaceAll(" +", " ").lines())
        .containsExactly(
            " disks answers optimal longer unfinished illegal malformed unreadable accepted",
            " 1 2 1 1 0 0 0 0 100.0%",
            " 2 2 1 0 0 0 1 0 50.0%",
            " ? 1 0 0 0 0 0 1 0.0%",
            " total 5 2 1 0 0 1 1 60.0%");
    assertThat(run.err()).startsWith("hanoi: row 5: start: expected a disk");
    assertThat(run.exitCode()).isEqualTo(2);
  }

  @Test
  void givesAnObjectPerRow() {
    assertThat(hanoi("grade --field answer=reply --json", ROWS).out().lines())
        .hasSize(5)
        .startsWith(
            """
            {"row":1,"id":"a\\u009b","verdict":"optimal","moves":1,"shortest":1,"wording":"{from} to {to}","skipped":0}""")
        .anyMatch(line -> line.startsWith("{\"row\":3,\"id\":2,\"verdict\":\"longer\""));
  }

  @Test
  void aFileNeedsNoFinalNewline(@TempDir Path folder) throws IOException {
    Path rows = Files.writeString(folder.resolve("rows"), "{\"disks\": 1, \"answer\": \"A-C\"}");
    assertThat(hanoi("grade " + rows).out()).endsWith(" 100.0%\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '^',
      textBlock =
          """
      {"disks":0,"answer":null}                    |              | "malformed"
      {"disks":0,"answer":""}                      |              | "optimal"
      {"answer":"A -> B"}                          | --disks 1 --to B | "optimal"
      {"answer":"A -> B","disks":1,"to":"C"}       | --disks 5 --to B | "unfinished"
      {"answer":"A -> B","goal":[[],[1],[]]}       | --disks 1 --to C | "optimal"
      {"answer":"A -> B","disks":1,"to":"any"}     |              | the tower ends on peg B
      {"answer":"A -> B\\nB -> A"}                 | --disks 1 --rule cyclic | "illegal"
      {"answer":"1 4","disks":1,"start":"1///"}    | --pegs 4     | "optimal"
      {"answer":"A -> C"}                          |              | add --field disks=PATH
      {"answer":"0 -> 2","disks":1,"to":2}         |              | "unreadable","moves":0,"shortest":0,"reason":"the answer counts pegs from 0, and from and to may too; if they are called so, add --peg-names 0,1,2
      {"answer":"0 -> 2","disks":1,"to":2}         | --peg-names 0,1,2 | "optimal"
      {"answer":"0 -> 2","disks":1,"from":1,"to":3} |             | "optimal"
      {"answer":"0 -> 1","disks":1,"to":"B"}       |              | "optimal"
      {"answer":"A -> C","disks":1,"Rule":"adjacent"} |           | under the adjacent rule
      {"answer":"0 -> 2","disks":1,"from":0}       |              | add --peg-names 0,1,2
      {"answer":"","disks":1,"from":"--to"}        |              | from: expected one of the pegs 1, 2, 3, found '--to'
      {"answer":"l r","disks":1}                   |              | add --peg-names, or
      """)
  void gradesARow(String row, String flags, String said) {
    assertThat(hanoi("grade --json " + Objects.toString(flags, ""), row).out())
        .contains(said)
        .hasLineCount(1);
  }

  @Test
  void aFaultThatEveryRowHasIsSaidOnce() {
    String rows = "{\"disks\": 1, \"answer\": \"A-C\", \"completion\": \"no\"}\n".repeat(3);
    Run run = hanoi("grade", rows);
    assertThat(run.err())
        .startsWith("hanoi: rows 1 to 3: beside 'completion'")
        .contains("--field answer=")
        .hasLineCount(1);
    assertThat(run.out()).endsWith(" 3      0.0%\n");
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(hanoi("grade --field answer=answer", rows).err()).isEmpty();
  }

  @Test
  void endsThatMayCountFromZeroGetNoVerdict() {
    Run run = hanoi("check 1 --guess --to 2", "0 -> 1");
    assertThat(run.out())
        .startsWith("unreadable: the answer counts pegs from 0, and --from and --to may too");
    assertThat(run.exitCode()).isEqualTo(2);
  }

  @Test
  void aFileThatCannotBeUsedCostsOnlyItself(@TempDir Path folder) throws IOException {
    Path csv = Files.writeString(folder.resolve("csv"), "disks,answer\n1,A-C\n");
    Run run = hanoi("grade --json " + csv + " nowhere -", "[{\"disks\": 1, \"answer\": \"A-C\"}]");
    assertThat(run.out())
        .startsWith("{\"file\":\"-\",\"row\":1,\"verdict\":\"optimal\"")
        .hasLineCount(1);
    assertThat(run.err()).contains(csv + ": it is not JSON", "cannot read nowhere").hasLineCount(2);
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(hanoi("grade " + csv).out()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      check 1 --guess                              | A-B | unfinished: the tower ends on peg B, not on peg C (--to any accepts that)
      check 1 --guess --to any                     | A-B | optimal: 1 move; the tower ends on peg B
      check 1 --guess --to any --from 3            | C-B~B-A | longer: the tower ends on peg A, and the goal
      check 1 --guess --to any                     | A-B~B-A | unfinished
      check 1 --guess --to any --peg-names l,any,r | l-r | unfinished
      check 2 --format csv --to any --pegs 4       | disk,from,to~1,1,4~2,1,2~1,4,2 | optimal
      check 2 --format csv --to any --start 2/1/   | disk,from,to~1,2,1 | optimal
      check 1 --format json --to any               | [[1,1,2],[1,2 | malformed
      check 2 --format csv --to any                | disk,from,to~1,1,3~2,1,2 | unfinished: the answer stops before the goal; 2 moves made, 1 more
      check 1 --format cses                        | 1~a c | illegal: line 2: move 1 names peg 'a', but there is no such peg: they are 1, 2, 3; if they are called so, add --peg-names A,B,C
      check 1 --guess                              | home to away | malformed: line 1: found no moves; if it has some, add --peg-names
      check 1 --format cses                        | 1~0 2 | illegal: line 2: move 1 names peg '0', but there is no such peg: they are 1, 2, 3; if they are called so, add --peg-names 0,1,2
      """)
  void anyLastPegMayDo(String command, String answer, String verdict) {
    assertThat(hanoi(command, answer.replace('~', '\n')).out()).startsWith(verdict);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1",
        "2",
        "3",
        "4",
        "6",
        "3 --pegs 4",
        "3 --peg-names A,B,C",
        "3 --start 3//2,1",
        "2 --rule cyclic"
      })
  void whatShowDrawsIsGuessed(String puzzle) {
    assertThat(hanoi("check --guess " + puzzle, hanoi("show " + puzzle).out()).out())
        .startsWith("optimal");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 5})
  void soIsTheBoardFormat(int disks) {
    assertThat(hanoi("check --guess " + disks, hanoi("solve --format board " + disks).out()).out())
        .startsWith("optimal");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "\n \r\n", "\ufeff", "[]", "[\n]\n"})
  void inputWithoutARowIsRefused(String input) {
    Run refusal =
        new Run(
            2, "", "hanoi: cannot read standard input: expected a row, but the input has none\n");
    assertThat(hanoi("grade", input)).isEqualTo(refusal);
    assertThat(hanoi("grade --json", input)).isEqualTo(refusal);
  }

  @Test
  void wrongAnswersAreNoFailure() {
    assertThat(hanoi("grade", "{\"disks\": 1, \"answer\": \"no\"}").exitCode()).isZero();
  }

  @Test
  void checkDrawsWhereAGuessedAnswerStops() {
    assertThat(hanoi("check 2 --guess --draw --from B --to 1", "B-C\nB-C").out())
        .isEqualTo(
            """
            illegal: line 2: move 2 puts the larger disk 2 on the smaller disk 1, on peg C (read as '{from}-{to}'; 0 lines skipped)
              |      |      |
              |    [=2=]   [1]
            -----  -----  -----
              A      B      C
            best next move: disk 2 from peg B to peg A
            """);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"a guesser may read it", "have the pegs named", "have the field found as"})
  void anAnswersOwnWordsAreQuotedAsTheyAre(String answer) {
    assertThat(hanoi("check 1", answer).out()).endsWith("found '" + answer + "'; try --guess\n");
  }

  @Test
  void aStrictVerdictPointsToGuessing() {
    assertThat(hanoi("check 1", "A -> C").out()).endsWith("; try --guess\n");
    assertThat(hanoi("check 1 --format cses", "2\n1 3").out()).doesNotContain("--guess");
  }

  @Test
  void gradesAnArrayOfChatsUnderOtherKeys() {
    String chats =
        """
        [{"n": 1, "messages": [{"role": "user", "content": "Go"}, {"role": "assistant", "content": "A -> C"}]}]
        """;
    assertThat(hanoi("grade --json --field disks=n --field answer=messages", chats).out())
        .isEqualTo(
            """
            {"row":1,"verdict":"optimal","moves":1,"shortest":1,"wording":"{from} -> {to}","skipped":0}
            """);
  }
}
