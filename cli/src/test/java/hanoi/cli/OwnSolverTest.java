package hanoi.cli;

import static hanoi.cli.Run.hanoi;
import static hanoi.cli.Run.success;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OwnSolverTest {
  @TempDir static Path classes;

  @BeforeAll
  static void compile() throws IOException {
    StringBuilder source =
        new StringBuilder(
            """
            package my;
            import hanoi.core.*;
            abstract class Base implements Solver {
              public void solve(int n, int from, int via, int to, MoveSink sink) {
                Solvers.GRAY.solve(n, from, via, to, (d, f, t) -> move(d, f, t, sink));
              }
              abstract void move(int d, int f, int t, MoveSink sink);
            }
            class Stranger {}
            class Asserts extends Right { static { if (true) throw new AssertionError("too early"); } }
            class Deaf implements Solver {
              public void solve(int n, int from, int via, int to, MoveSink sink) {
                Solvers.GRAY.solve(n, 1, 2, 3, sink);
              }
            }
            class Stillborn extends Right { Stillborn() { throw new IllegalStateException("no luck"); } }
            """);
    Map.of(
            "Right", "sink.move(d, f, t);",
            "Backward", "sink.move(d, t, f);",
            "Throws", "sink.move(d / (3 - d) * 0 + d, f, t);",
            "Endless", "while (true) sink.move(d, f, t);",
            "Lazy", "",
            "Detour", "sink.move(d, f, d == 2 ? 6 - f - t : t);",
            "DiskZero", "sink.move(d - 1, f, t);",
            "PegFour", "sink.move(d, f, t + 1);")
        .forEach(
            (name, body) ->
                source.append(
                    "class %s extends Base { void move(int d, int f, int t, MoveSink sink) { %s } }%n"
                        .formatted(name, body)));
    Path file = Files.writeString(classes.resolve("All.java"), source);
    String[] args = {
      "-proc:none",
      "-cp",
      System.getProperty("java.class.path"),
      "-d",
      classes.toString(),
      file.toString()
    };
    assertThat(ToolProvider.findFirst("javac").orElseThrow().run(System.out, System.err, args))
        .isZero();
  }

  private static Run with(String solver, String command) {
    return hanoi(command + " --solver my." + solver + " --classpath " + classes, "2");
  }

  @Test
  void aRightOneSolvesJudgesAndJoinsTheOthers() {
    assertThat(with("Right", "solve 2 --format cses")).isEqualTo(success("3\n1 2\n1 3\n2 3\n"));
    assertThat(with("Right", "judge cses")).isEqualTo(success("3\n1 2\n1 3\n2 3\n"));
    assertThat(with("Right", "compare 9").out())
        .contains("\nmy.Right ")
        .endsWith(SolverSources.allIdenticalWith(1) + "\n");
  }

  @Test
  void aWrongMoveIsNeverWritten(@TempDir Path folder) throws IOException {
    assertThat(with("Detour", "solve 3 --format cses").out()).isEqualTo("7\n1 3\n");
    Path old = Files.writeString(folder.resolve("old"), "kept");
    for (String command : List.of("solve 3", "solve 70 --moves 1..999", "judge cses")) {
      assertThat(with("Detour", command + " -o " + old).exitCode()).isEqualTo(1);
      assertThat(old).hasContent("kept");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Missing   | solve 3                | 2 | there is no class 'my.Missing'
      Stranger  | compare 3              | 2 | does not implement hanoi.core.Solver
      Base      | judge cses             | 2 | it must be a concrete class
      Stillborn | bench                  | 2 | cannot be made: IllegalStateException: no luck
      Asserts   | solve 3                | 2 | cannot be made: AssertionError: too early
      Deaf      | compare 20             | 1 | my.Deaf breaks the contract: solve(1, 1, 3, 2) plays
      Deaf      | compare 1              | 1 | right here, but not on every call: my.Deaf
      Throws    | compare 1              | 1 | solve(3, 1, 2, 3) throws java.lang.ArithmeticException
      Throws    | solve 3                | 1 | by zero at move 4, in my.Throws.move(All.java:
      Throws    | compare 3              | 1 | recursive differs from my.Throws
      DiskZero  | judge cses             | 1 | solve(2, 1, 2, 3) plays disk 0 from peg 1 to peg 2 as move 1
      PegFour   | compare 3              | 1 | solve(3, 1, 2, 3) plays disk 1 from peg 1 to peg 4 as move 1
      Endless   | solve 3                | 1 | plays disk 1 from peg 1 to peg 3 as move 2, not disk 2
      Lazy      | solve 3                | 1 | my.Lazy breaks the contract: solve(3, 1, 2, 3) stops before move 1
      Backward  | solve 3 --format board | 1 | plays disk 1 from peg 3 to peg 1 as move 1
      Backward  | compare 3              | 1 | solve(3, 1, 2, 3) plays disk 1 from peg 3 to peg 1 as move 1
      Backward  | bench --disks 4        | 1 | my.Backward breaks the contract
      Endless   | bench --disks 4        | 1 | my.Endless breaks the contract
      """)
  void aFaultyOneIsNamedWithTheCause(String solver, String command, int exitCode, String cause) {
    Run run = with(solver, command);
    assertThat(run.out() + run.err()).contains(cause).doesNotContain("round", "identical");
    assertThat(run.exitCode()).isEqualTo(exitCode);
  }
}
