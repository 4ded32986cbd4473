package hanoi.cli;

import static hanoi.cli.Run.hanoi;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ContestCheckerTest {
  @TempDir Path folder;

  private Path file(String name, String lines) throws IOException {
    return Files.writeString(folder.resolve(name), lines.replace('/', '\n'));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      1 1 | 1/1 3/1/1 3     |                | 0 | 42 | optimal: 2 moves
      1 1 | 1/1 3/2/1 2/2 3 |                | 1 | 43 | longer: case 2
      1 1 | 1/1 3/2/1 2/2 3 | --allow-longer | 0 | 42 | longer
      1 1 | 1/1 3/1/2 3     |                | 1 | 43 | illegal: line 4: case 2
      1   | 1/1 3/3 1       |                | 1 | 43 | illegal: line 3
      1   | 1/A C           | --peg-names A,B,C | 0 | 42 | optimal
      3   | 5/1 2/1 3/1 4/3 4/2 4 | --pegs 4 | 0 | 42 | optimal: 5 moves
      3   | 7/1 4/1 2/4 2/1 4/2 1/2 4/1 4 | --pegs 4 | 1 | 43 | longer
      1   | 1/2 1           | --from 2 --to 1 | 0 | 42 | optimal
      1   | 1/1 3           | --input plate --to 2 | 3 | 3 | fault of the jury: --pegs, --from and --to
      1   | 1/1 3           | --rule adjacent | 1 | 43 | illegal: line 2: case 1
      1   | hello           |                | 2 | 43 | malformed: line 1
      /   | /               |                | 3 | 3  | fault of the jury
      1 x | hello           |                | 3 | 3  | fault of the jury
      """)
  void speaksEachConvention(
      String input, String output, String flags, int testlib, int kattis, String message)
      throws IOException {
    String start = " cses " + file("input", input) + " ";
    String end = " " + Objects.toString(flags, "");
    Path report = folder.resolve("report");

    assertThat(
            hanoi("checker testlib" + start + file("output", output) + " none " + report + end)
                .exitCode())
        .isEqualTo(testlib);
    assertThat(report).content().startsWith(message);

    Run run =
        hanoi(
            "checker kattis" + start + "none " + folder + " float_tolerance 1e-6 -hx" + end,
            output.replace('/', '\n'));
    assertThat(run.exitCode()).isEqualTo(kattis);
    assertThat(folder.resolve("judgemessage.txt")).content().startsWith(message);
  }

  @Test
  void aMissingOutputIsAPresentationErrorUnlessTheInputIsBad() throws IOException {
    assertThat(hanoi("checker testlib cses " + file("input", "1") + " nowhere"))
        .isEqualTo(new Run(2, "", "unreadable: No such file or directory\n"));
    assertThat(hanoi("checker testlib cses " + file("input", "x1") + " nowhere").exitCode())
        .isEqualTo(3);
  }

  /** A wrapper script goes by the exit code, and by the first word on standard error. */
  @Test
  void testlibsOwnFlagsAreAcceptedAndTheMessageBeginsWithTheVerdict() throws IOException {
    String start = "checker testlib peg --testset tests --group 1 " + file("input", "2 1 2") + " ";
    String three =
        "move disk 1 from peg 1 to peg 3/move disk 1 from peg 1 to peg 2/move disk 2 from peg 1 to peg 3/";
    Path right = file("right", three + "move disk 1 from peg 2 to peg 3");
    Path report = folder.resolve("report");

    assertThat(hanoi(start + right + " answer")).isEqualTo(new Run(0, "", "optimal: 4 moves\n"));
    assertThat(hanoi(start + file("short", three)))
        .isEqualTo(
            new Run(
                1,
                "",
                "unfinished: case 2: the answer stops before the goal; 2 moves made, 1 more needed\n"));
    assertThat(hanoi(start + "nowhere answer " + report).exitCode()).isEqualTo(2);
    assertThat(report).hasContent("unreadable: No such file or directory");
    assertThat(hanoi(start + right + " answer " + report + " -appes").err())
        .startsWith("hanoi: unknown flag '-appes'");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "testlib",
        "testlib peg nowhere FILE",
        "testlib board FILE FILE",
        "testlib pge FILE FILE",
        "testlib cses FILE FILE FILE report -appes",
        "testlib cses - -",
        "kattis cses FILE FILE FOLDER --start 1//",
        "kattis cses FILE FILE FOLDER --goal=1//",
        "kattis cses FILE FILE FOLDER --moves 1",
        "kattis cses FILE FILE FOLDER --shard 1/2",
        "kattis cses FILE FILE FOLDER --rul cyclic",
        "kattis cses FILE FILE FOLDER --other=1",
        "kattis cses FILE FILE nowhere"
      })
  void badArgumentsAreTheJurysFault(String args) throws IOException {
    Run run =
        hanoi(
            "checker "
                + args.replace("FOLDER", folder.toString())
                    .replace("FILE", file("file", "0").toString()));
    assertThat(run.exitCode()).isEqualTo(3);
    assertThat(run.err()).startsWith("hanoi: ").doesNotContain("internal error");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"1/1 3/", "/", "optimal", "illegal: my notes/1 3/", "1 3/optimal: 1 move/"})
  void aFileInTheReportsPlaceIsKeptWhateverTheVerdict(String content) throws IOException {
    Path third = file("cyd", content);
    for (String input : List.of("1", "bad input 1")) {
      Run run =
          hanoi(
              "checker testlib cses %s %s bob %s"
                  .formatted(file("input", input), file("ann", "1/1 3"), third));
      assertThat(run.exitCode()).isEqualTo(3);
      assertThat(run.err()).contains(third + " holds no earlier report").hasLineCount(1);
      assertThat(Files.readString(third)).isEqualTo(content.replace('/', '\n'));
    }
  }

  @Test
  void anEmptyReportAndEveryEarlierOneAreReplaced() throws IOException {
    Path report = file("report", "");
    String command =
        "checker testlib cses %s %s none %s"
            .formatted(folder.resolve("input"), folder.resolve("output"), report);

    assertThat(hanoi(command).exitCode()).isEqualTo(3);
    assertThat(report).content().startsWith("fault of the jury: ");
    file("input", "1");
    assertThat(hanoi(command).exitCode()).isEqualTo(2);
    file("output", "1/2 3");
    assertThat(hanoi(command).exitCode()).isEqualTo(1);
    file("output", "1/1 3");
    assertThat(hanoi(command).exitCode()).isZero();
    assertThat(report).hasContent("optimal: 1 move");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-tolerance 1e-6",
        "-tolerance=1",
        "-to 2",
        "-to -tolerance",
        "-linewise",
        "-allow-longer",
        "-inputs",
        "-rules"
      })
  void anotherCheckersFlagWithOneDashIsNoneOfOurs(String flag) throws IOException {
    String command = "checker kattis cses %s none %s %s".formatted(file("in", "1"), folder, flag);
    assertThat(hanoi(command, "1\n1 3")).isEqualTo(new Run(42, "", ""));
    assertThat(hanoi(command, "2\n1 2\n2 3").exitCode()).isEqualTo(43);
  }
}
