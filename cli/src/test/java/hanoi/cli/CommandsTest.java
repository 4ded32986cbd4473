package hanoi.cli;

import static hanoi.cli.Run.hanoi;
import static hanoi.cli.Run.success;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      # Baekjoon 1914, HDU 2511 and Luogu P1242
      count 100                                        | 1267650600228229401496703205375
      solve 39 --moves 183251937942                    | move disk 2 from peg 2 to peg 3
      count 3 --start 3//2,1 --goal 2,1//3             | 5
      solve 1 --from 2 --to 1 --solver GRAY            | move disk 1 from peg 2 to peg 1
      solve 1 --peg-names a,b,c --from B --line @{from} | @b
      solve 64 --moves 18446744073709551615..          | move disk 1 from peg 2 to peg 3
      solve 100 --shard 1/1267650600228229401496703205375 | move disk 1 from peg 1 to peg 2
      solve 1 --pegs 16                                | move disk 1 from peg 1 to peg 16
      count 2 --start 2,1// --to 1                     | 0
      solve 0 --after=--                               | --
      solve 0 --before=--                              | --
      solve 1 --line --help                            | --help
      solve 1 --line -x{to}                            | -x3
      solve 1 --line=--to                              | --to
      solve 1 --line "{to}"                            | "3"
      count -- 2                                       | 3
      solve 0 --after=                                 | ''
      count 5 --rule adjacent --to 2                   | 121
      count 5 --rule Cyclic                            | 163
      state 2 3 --rule adjacent                        | /2/1
      solve 2 --rule cyclic --shard 7/7                | move disk 1 from peg 2 to peg 3
      count 3 --pegs 4 --start 3/2/1/                  | 3
      state 3 1 --pegs 4 --start 3/2/1/                | /2/1/3
      state 3 0                                        | 3,2,1//
      state 3 4                                        | /2,1/3
      state 3 3 --pegs 4                               | /1/2/3
      """)
  void answersInOneLine(String command, String line) {
    assertThat(hanoi(command)).isEqualTo(success(line + "\n"));
  }

  @ParameterizedTest
  @CsvSource({"4, 0 1 3 5 9 13 17 25 33 41 49", "5, 0 1 3 5 7 11 15 19 23 27 31"})
  void countsAsOeisA007664AndA007665Do(int pegs, String counts) {
    assertThat(
            IntStream.rangeClosed(0, 10)
                .mapToObj(disks -> hanoi("count " + disks + " --pegs " + pegs).out().strip()))
        .containsExactly(counts.split(" "));
  }

  @Test
  void zeroDisksHaveNoMoves() {
    assertThat(hanoi("solve 0")).isEqualTo(success(""));
    assertThat(hanoi("solve 0 --format CSES")).isEqualTo(success("0\n"));
    assertThat(hanoi("check 0")).isEqualTo(success("optimal: 0 moves\n"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      ""                                     | name a command: solve, judge
      3                                      | as in `hanoi solve 3`
      slove 3                                | unknown command 'slove': did you mean 'solve'?
      solve                                  | missing required parameter: 'N'
      solve 3 4                              | '4' is one argument too many
      solve -3                               | N: expected 0 to 100000 disks, found '-3'
      solve 100001                           | N: expected 0 to 100000 disks
      solve 4294967299                       | N: expected 0 to 100000 disks
      solve 0x10                             | N: expected
      solve 65                               | `solve --moves A..B`
      compare 65                             | too many to list
      compare 0..65                          | too many to list
      compare 5..3                           | N: expected 5 to 100000 disks
      compare 1,x                            | N: expected 0 to 100000 disks, found 'x'
      compare ,                              | an empty list
      compare 3 --format peg,plat            | --format: unknown format 'plat'
      compare 3 --format peg,board --pegs 4  | three pegs only
      compare 2..3 --start 3//2,1            | take no range or list
      solve 3 --sovler gray                  | unknown flag '--sovler': did you mean '--solver'?
      solve 3 --solver grey                  | --solver: unknown solver 'grey': did you mean 'gray'?
      judge palte                            | FORMAT: unknown format 'palte': did you mean 'plate'?
      solve 3 --format xml                   | unknown format 'xml'. Choose from peg, plate
      solve 3 --from 3                       | --from and --to are both peg 3
      solve 3 --to 4                         | --to: expected one of the pegs 1, 2, 3, found '4'
      solve 3 --pegs 17                      | --pegs: expected 3 to 16 pegs
      solve 3 --moves 8                      | --moves: past the end: the total number of moves is 7
      solve 3 --moves 8..                    | the total number of moves is 7
      solve 3 --moves 0..2                   | --moves: moves count from 1
      solve 3 --moves 3..2                   | --moves: the range '3..2' runs backward
      solve 3 --moves 1...2                  | --moves: expected a range
      solve 3 --shard 0/4                    | --shard: shard I/S needs 1 <= I <= S
      solve 3 --shard 5/4                    | --shard: shard I/S needs 1 <= I <= S
      solve 3 --shard 2                      | --shard: expected a shard
      state 3 8                              | K: past the end: the total number of moves is 7
      state 3 -1                             | K: the number of moves cannot be negative
      count 3 --start 3//1                   | --start: disk 2 is missing
      count 3 --goal @nowhere                | cannot read nowhere: No such file
      count 3 --start 3//2,1 --from 1        | --from and --start
      count 3 --goal 3//2,1 --to 1           | --to and --goal
      count 3 --start 3//2,1 --pegs 4        | expected 4 pegs
      count 13 --pegs 4 --goal ///13,12,11,10,9,8,7,6,5,4,3,2,1 | at most 12 disks
      check 3 --to any --goal 3//2,1         | --to and --goal
      check 3 --to any --rule cyclic         | does not go with --to any
      solve 3 --to any                       | --to: expected one of the pegs
      grade --disks x                        | --disks: expected
      grade --to Q                           | --to: expected
      count 3 --peg-names A,B                | --peg-names: expected 3 names
      count 3 --peg-names A,B,a              | differ in more than case
      count 3 --peg-names A,B,C!             | 'C!' is not
      solve 3 --line                         | --line needs a value, as in --line=VALUE
      solve 3 --line a --line b              | --line is given twice
      solve 3 --line --to 2                  | --line needs a value
      solve 3 -total                         | unknown flag '-total'
      solve 3 -to 2                          | unknown flag '-to': did you mean '--to'?
      solve 3 --form csv                     | unknown flag '--form'
      state 3 1 --draw=no                    | unknown flag '--draw=no'
      grade --field answer                   | --field: expected NAME=PATH
      solve 3 --line {disc}                  | --line: unknown field '{disc}'
      solve 3 --line \ufffd                  | UTF-8
      solve 3 --format csv --before x        | --before: the csv format takes no templates
      solve 3 --format board --peg-names a,b,c | the board format takes no wording
      solve 3 --format board --moves 2       | draws whole solutions
      solve 3 --format board --pegs 4        | three pegs only
      judge plate --pegs 4                   | names its own three pegs
      judge json                             | --input
      judge peg nowhere                      | cannot read nowhere: No such file
      check 3 --format board                 | cannot be checked
      check 3 --line {from}{to}              | its fields touch
      grade --field anser=x                  | --field: 'anser' is none of the fields
      grade --peg-names A,B                  | --peg-names
      check 3 --guess --line {from}          | needs both
      count 3 --rule cyclic --pegs 4         | does not go with more than three pegs
      count 3 --rule cyclic --start 3//2,1   | does not go with --start
      count 1001 --rule cyclic               | more than 1000 disks
      judge cses --rule cyclic --solver gray | does not go with --solver
      compare 3 --rule adjacent              | does not go with compare
      count 3 --rule adjacant                | did you mean 'adjacent'?
      show 11                                | at most 1023 can be shown; choose some with --moves
      show 31 --moves 1                      | at most 30 disks
      show 3 --speed 0                       | --speed: expected
      show 3 --speed NaN                     | --speed: expected
      show 3 --step --svg -                  | plays by itself
      check 3 - -                            | only once
      bench --disks 26                       | --disks: expected 1 to 25 disks
      bench --format board --disks 17        | --disks: expected 1 to 16 disks
      bench --disks 20..16                   | --disks: expected 20 to 25 disks
      bench --baseline gray --quick          | --baseline: it needs an interval
      bench --baseline gray --rounds 2       | --baseline: it needs an interval
      bench --baseline gray --solver gray    | --baseline: it needs another solver
      bench --baseline grey                  | --baseline: unknown solver 'grey'
      bench --tolerance 3                    | --tolerance: it needs a --baseline
      bench --baseline gray --tolerance -1   | --tolerance: expected 0 to 99 percent
      bench --json a --summary ./a           | --json and --summary name the same file
      bench --chart x.svg                    | --chart: the chart is a PNG picture
      bench --format csv                     | --format: unknown format 'csv'
      """)
  void refusesInOneLineThatNamesTheCause(String command, String cause) {
    Run run = hanoi(command);
    assertThat(run.err()).startsWith("hanoi: ").contains(cause).hasLineCount(1);
    assertThat(run.out()).isEmpty();
    assertThat(run.exitCode()).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "solve",
        "judge",
        "count",
        "state",
        "check",
        "grade",
        "show",
        "checker testlib",
        "checker kattis",
        "compare",
        "bench"
      })
  void helpHasExamples(String command) {
    Run run = hanoi(command + " --help");
    assertThat(run.out()).contains("Example", "\n  hanoi " + command);
    assertThat(run.exitCode()).isZero();
    // An example that had to be wrapped could not be pasted.
    assertThat(StringUtils.substringAfter(run.out(), "Example").split("\n\n")[0].lines().skip(1))
        .allMatch(line -> line.matches("  (hanoi|echo) .*"));
    assertThat(hanoi("help " + command)).isEqualTo(run);
  }

  @Test
  void theHelpLeadsWithTheMainUses() {
    assertThat(hanoi("--help").out())
        .containsPattern("\n\n  solve .*\n  judge .*\n  compare .*\n  bench ")
        .containsPattern("Examples:\n.* --solver .*\n  hanoi compare .*\n  hanoi bench ");
  }

  @Test
  void versionIsTheBuilds() {
    assertThat(hanoi("--version").out()).matches("hanoi \\d+\\.\\d+\\.\\d+\n");
  }

  @Test
  void casesBeforeBadInputStayOnStandardOutput() {
    assertThat(hanoi("judge cses", "Sample\n1\nx\n"))
        .isEqualTo(
            new Run(
                2,
                "1\n1 3\n",
                """
        hanoi: line 1: skipped the title 'Sample'
        hanoi: line 3: expected a disk count from 0 to 64, found 'x'
        """));
  }

  @Test
  void aRuleHoldsWhereverThereIsAPuzzle() {
    assertThat(hanoi("judge cses --input plate --rule cyclic", "1 2 3 1"))
        .isEqualTo(success("2\n2 3\n3 1\n"));
    assertThat(hanoi("check 1 --guess --draw --rule adjacent --line {from}-{to}", "1-3").out())
        .startsWith("illegal")
        .doesNotContain("best");
    assertThat(
            hanoi("grade --json", "{\"disks\": 1, \"rule\": \"adjacent\", \"answer\": \"A-B B-C\"}")
                .out())
        .contains("optimal");
  }

  @Test
  void aJudgesTowersTakeThePegFlags() {
    assertThat(hanoi("judge cses --pegs 4 --from 2", "1")).isEqualTo(success("1\n2 4\n"));
    assertThat(hanoi("judge board --pegs 4", "1 1").exitCode()).isEqualTo(2);
  }

  @Test
  void readsAPositionFromAFile() throws IOException {
    Path start = Files.writeString(folder.resolve("start"), "\ufeff3//2,1\r\n", UTF_16LE);
    assertThat(hanoi("count 3 --goal 2,1//3 --start @" + start)).isEqualTo(success("5\n"));
  }

  @Test
  void checksEveryAnswerAndExitsWithTheWorst() throws IOException {
    Path longer = Files.writeString(folder.resolve("longer"), "1 2\n2 3\n");
    Path missing = folder.resolve("missing");
    String check = "check 1 --line {from}~{to} ";

    assertThat(hanoi(check + longer).exitCode()).isEqualTo(1);
    assertThat(hanoi(check + longer + " --allow-longer").exitCode()).isZero();
    assertThat(hanoi(check + missing + " -", "1 3"))
        .isEqualTo(
            new Run(
                2,
                "unreadable: " + missing + ": No such file or directory\noptimal: -: 1 move\n",
                ""));
  }

  @Test
  void givesVerdictsAsJson() {
    assertThat(hanoi("check 2 --format json --json", "[[1,1,2]]").out())
        .isEqualTo(
            """
        {"file":"-","verdict":"unfinished","moves":1,"shortest":3,"remaining":2,"reason":"the answer stops before the goal"}
        """);
    assertThat(hanoi("check 2 --format json --json", "[\n[1,2,3]]").out())
        .isEqualTo(
            """
        {"file":"-","verdict":"illegal","moves":0,"shortest":3,"line":2,"reason":"move 1 takes a disk from peg 2, which is empty"}
        """);
  }
}
