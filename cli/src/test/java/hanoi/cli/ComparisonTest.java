package hanoi.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.cli.io.Inputs;
import hanoi.cli.io.Streams;
import hanoi.core.Puzzle;
import hanoi.core.Solver;
import hanoi.core.Solvers;
import hanoi.core.plugin.NamedSolver;
import hanoi.formats.Format;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ComparisonTest {
  @Test
  void allSolversAndTheBlockPathAgree() {
    Run run = Run.hanoi("compare 16 --format plate");
    assertThat(run.out())
        .matches("recursive  (\\p{XDigit}{64})\nstack +\\1\ngray +\\1\nblocks +\\1\n.*identical\n");
    assertThat(run.exitCode()).isZero();
  }

  @Test
  void aFormatWithoutBlocksHasNoRowForThem() {
    assertThat(Run.hanoi("compare 3 --format board").out())
        .doesNotContain("blocks")
        .endsWith("all 3 outputs are identical\n");
  }

  @ParameterizedTest
  @EnumSource(names = {"PEG", "PLATE", "CSES"})
  void namesTheFirstMoveOfAWrongSolver(Format format) throws IOException {
    Solver swapsDiskFourteen =
        (disks, from, via, to, sink) ->
            Solvers.GRAY.solve(
                disks,
                from,
                via,
                to,
                (disk, source, target) ->
                    sink.move(disk, source, disk == 14 ? 6 - source - target : target));
    assertThat(complaintAbout(swapsDiskFourteen, format))
        .endsWith("disk 14 from peg 1 to peg 2 as move 8192, not disk 14 from peg 1 to peg 3");
  }

  @Test
  void noticesASolverThatStopsEarly() throws IOException {
    Solver halfway =
        (disks, from, via, to, sink) -> Solvers.STACK.solve(disks - 1, from, to, via, sink);
    assertThat(complaintAbout(halfway, Format.PEG))
        .endsWith("stops before move 32768, which is disk 16 from peg 1 to peg 3");
  }

  private static String complaintAbout(Solver wrong, Format format) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    int exitCode =
        new Comparison(
                Puzzle.tower(16),
                format.layout(),
                true,
                new Streams(
                    InputStream.nullInputStream(),
                    out,
                    new PrintStream(OutputStream.nullOutputStream()),
                    descriptor -> false,
                    new Inputs()))
            .run(List.of(NamedSolver.of("gray", ""), new NamedSolver("wrong", "", wrong)));
    assertThat(exitCode).isEqualTo(1);
    assertThat(out.toString(UTF_8)).endsWith("\ngray differs from wrong\n");
    return out.toString(UTF_8).lines().toList().get(1);
  }
}
