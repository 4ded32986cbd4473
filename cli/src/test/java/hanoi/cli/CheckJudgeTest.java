package hanoi.cli;

import static hanoi.cli.Run.hanoi;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code hanoi check} with a judge's name and its input in place of N. */
class CheckJudgeTest {
  /** The first two cases of the judge's sample. */
  private static final String CASES = "1 2 3 1\n2 2 3 1\n";

  private static final String FIRST = "case 1 :\n   plate 1 : from 2 to 1\n\n";
  private static final String SECOND =
      "case 2 :\n   plate 1 : from 2 to 3\n   plate 2 : from 2 to 1\n   plate 1 : from 3 to 1\n\n";
  private static final String DETOUR = "case 1 :\nplate 1 : from 2 to 3\nplate 1 : from 3 to 1\n";

  @TempDir Path folder;

  @BeforeEach
  void writeFiles() throws IOException {
    file("cases", CASES);
    file("right", FIRST + SECOND);
    file("longer", DETOUR + SECOND);
    file("short", FIRST + "case 2 :\n   plate 1 : from 2 to 3\n");
    file("illegal", FIRST + "case 2 :\n   plate 2 : from 2 to 1\n");
    file("worded", "case 1 :\n2 -> 1\n");
    file("surplus", FIRST + SECOND + "case 3 :\n");
  }

  private void file(String name, String text) throws IOException {
    Files.writeString(folder.resolve(name), text);
  }

  /** Runs a command in which @ stands for the folder, and leaves the folder out of what it says. */
  private Run check(String words, String input) {
    String prefix = folder + folder.getFileSystem().getSeparator();
    Run run = hanoi("check " + words.replace("@", prefix), input);
    return new Run(run.exitCode(), run.out().replace(prefix, ""), run.err().replace(prefix, ""));
  }

  private Run check(String words) {
    return check(words, "");
  }

  @Test
  void eachFileGetsALineWithTheCaseThatFails() {
    assertThat(check("plate @cases @right @longer @short @illegal @worded @surplus"))
        .isEqualTo(
            new Run(
                1,
                """
                optimal: right: 4 moves
                longer: longer: case 1: the goal can be reached in fewer moves: 1, not 2
                unfinished: short: case 2: the answer stops before the goal; 1 move made, 2 more needed
                illegal: illegal: line 5: case 2: move 1 takes disk 2 from peg 2, but it is not on top there: disk 1 is
                malformed: worded: line 2: case 1: expected a move such as 'plate 1 : from 1 to 3', found '2 -> 1'
                illegal: surplus: line 9: move 5 comes after the end of the last case
                """,
                ""));
  }

  @ParameterizedTest
  @CsvSource({
    "@right, 0",
    "@right @longer, 1",
    "@right @longer --allow-longer, 0",
    "@longer @short --allow-longer, 1",
    "@missing @short @right, 2"
  })
  void theExitCodeIsTheWorst(String words, int exitCode) {
    assertThat(check("plate @cases " + words).exitCode()).isEqualTo(exitCode);
  }

  @Test
  void noFileIsWritten() throws IOException {
    check("plate @cases @right @longer @short @illegal @missing");
    assertThat(folder.toFile().list())
        .containsOnly("cases", "right", "longer", "short", "illegal", "worded", "surplus");
    assertThat(Files.readString(folder.resolve("longer"))).isEqualTo(DETOUR + SECOND);
  }

  @Test
  void jsonNamesTheCaseAndCountsWithinIt() {
    assertThat(check("--json plate @cases @right @short @missing").out())
        .isEqualTo(
            """
            {"file":"right","verdict":"optimal","moves":4,"shortest":4}
            {"file":"short","case":2,"verdict":"unfinished","moves":1,"shortest":3,"remaining":2,"reason":"case 2: the answer stops before the goal"}
            {"file":"missing","verdict":"unreadable","moves":0,"shortest":4,"reason":"No such file or directory"}
            """);
  }

  @Test
  void theDrawingIsOfTheCaseThatFails() {
    assertThat(check("plate @cases @right @short --draw").out().lines().skip(2))
        .containsExactly(
            "  |      |      |",
            "  |    [=2=]   [1]",
            "-----  -----  -----",
            "  1      2      3",
            "best next move: disk 2 from peg 2 to peg 1");
  }

  @Test
  void theWordingAndPegFlagsAreThoseOfJudge() throws IOException {
    file("two", "1 1");
    assertThat(
            check("peg @two --input cses --line {from}>{to} --peg-names A,B,C --to B", "A>B\nA>B"))
        .isEqualTo(Run.success("optimal: 2 moves\n"));
    assertThat(check("peg @two --line {from}>{to}", "A>C").out()).endsWith("--peg-names A,B,C\n");
  }

  @Test
  void anInputThatCanBeReadOnceServesEveryOutputAndItsTitleIsNotedOnce() {
    assertThat(check("plate - @right @right", "Sample Input\n" + CASES))
        .isEqualTo(
            new Run(
                0,
                "optimal: right: 4 moves\n".repeat(2),
                "hanoi: line 1: skipped the title 'Sample Input'\n"));
  }

  @Test
  void filesFromWindowsGetTheSameVerdict() throws IOException {
    for (String name : new String[] {"cases", "right"}) {
      Path file = folder.resolve(name);
      Files.writeString(file, "\ufeff" + Files.readString(file).replace("\n", "\r\n"), UTF_16LE);
    }
    assertThat(check("plate @cases @right")).isEqualTo(Run.success("optimal: right: 4 moves\n"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          plate                              | name the judge's input
          plate -                            | cannot both be standard input
          plate - @right -                   | cannot both be standard input
          plate @missing @right              | cannot read missing
          plate @right @right                | right: line 1: expected a number
          peg @cases @right                  | cases: line 1: expected the end of the input
          palte @cases @right                | disks or a judge's name, found the unknown name 'palte': did you mean 'plate'?
          plate @cases @right --guess        | --guess reads an answer to one puzzle
          plate @cases @right --format peg   | --format: the judge's name gives the format
          plate @cases @right --start 1//    | --start: a judge's cases are whole towers
          plate @cases @right --goal 1//     | --goal: a judge's cases are whole towers
          plate @cases @right --pegs 4       | names its own three pegs
          plate @cases @right --draw --json  | --draw is for people
          board @cases @right                | cannot be checked
          csv @cases @right                  | choose one with --input
          3 @right --input plate             | --input: it needs a judge's name
          """)
  void refusesBeforeAnyVerdict(String words, String cause) {
    Run run = check(words);
    assertThat(run.err()).contains(cause).hasLineCount(1);
    assertThat(run.out()).isEmpty();
    assertThat(run.exitCode()).isEqualTo(2);
  }

  @Test
  void anInputInAPipeMayHaveFourMegabytesAndAFileAnySize() throws IOException {
    String largest = CASES + "\n".repeat((4 << 20) - CASES.length());
    assertThat(check("plate - @right", largest).exitCode()).isZero();
    assertThat(check("plate - @right", largest + "\n").err()).contains("more than 4 MB");
    file("large", largest + "\n");
    assertThat(check("plate @large @right @right").exitCode()).isZero();
  }

  /**
   * The first case may be the puzzle of {@code check N}, or a smaller one, or go between other
   * pegs.
   */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          plate        | 4 | 1 2 3 1/2 2 3 1/3 1 2 3/4 3 1 2
          plate        | 2 | 2 1 2 3/2 1 2 3
          plate        | 2 | 5 1 2 3/2 1 2 3
          plate-sample | 3 | 1 1 2 3/3 1 2 3
          cses         | 2 | 2 1
          peg          | 3 | 2 3 3
          peg          | 3 | 2 2 3
          """)
  void checkNNamesThisFormWhereItMeetsASecondCase(String judge, int disks, String input) {
    String output = hanoi("judge " + judge, input.replace('/', '\n')).out();
    Run run = hanoi("check " + disks + " --format " + judge, output);
    assertThat(run.out())
        .endsWith("; for several cases, use `hanoi check " + judge + " INPUT ANSWER`\n")
        .doesNotContain("--guess");
    assertThat(run.exitCode()).isOne();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2 --format plate     | case 1 :/plate 1 : from 2 to 1/plate 1 : from 1 to 3
          2 --format plate     | My answer/case 1 :/plate 1 : from 1 to 2
          2 --format csv       | disk,from,to/1,1,2/disk,from,to
          2                    | move disk 1 from peg 1 to peg 3/move disk 2 from peg 1 to peg 3
          2                    | move disk 1 from peg 1 to peg 2/move disk 1 from peg 1 to peg 3
          2 --start 2/1/ --goal /1/2 | move disk 1 from peg 2 to peg 2
          0                    | move disk 1 from peg 1 to peg 3
          """)
  void aWrongAnswerToOnePuzzleGetsNoSuchHint(String words, String answer) {
    Run run = hanoi("check " + words, answer.replace('/', '\n'));
    assertThat(run.out()).matches("(illegal|malformed): .*\n").doesNotContain("several cases");
  }
}
