package hanoi.cli;

import static hanoi.cli.Run.hanoi;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.core.MoveSink;
import hanoi.core.Solver;
import hanoi.core.Solvers;
import hanoi.formats.Format;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.commons.lang3.ThreadUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ComparisonTest {
  private static final int BUILT_IN = Solvers.values().length;

  static final class SwapsDiskFourteen implements Solver {
    @Override
    public void solve(int disks, int from, int via, int to, MoveSink sink) {
      Solvers.GRAY.solve(
          disks,
          from,
          via,
          to,
          (disk, source, target) ->
              sink.move(disk, source, disk == 14 ? 6 - source - target : target));
    }
  }

  static final class Halfway implements Solver {
    @Override
    public void solve(int disks, int from, int via, int to, MoveSink sink) {
      Solvers.STACK.solve(disks - 1, from, to, via, sink);
    }
  }

  /** Counts its towers of 20 disks, of which the contract has 19: 18 cut short, and one whole. */
  static final class Counting implements Solver {
    static final AtomicInteger TALL_TOWERS = new AtomicInteger();

    @Override
    public void solve(int disks, int from, int via, int to, MoveSink sink) {
      if (disks == 20) {
        TALL_TOWERS.incrementAndGet();
      }
      Solvers.STACK.solve(disks, from, via, to, sink);
    }
  }

  /** Pauses in the contract's first call, and in the first tower of two after the contract's 18. */
  static final class Dozing implements Solver {
    private int calls;
    private int towersOfTwo;

    @Override
    public void solve(int disks, int from, int via, int to, MoveSink sink) {
      if (calls++ == 0 || (disks == 2 && towersOfTwo++ == 18)) {
        ThreadUtils.sleepQuietly(Duration.ofMillis(2500));
      }
      Solvers.STACK.solve(disks, from, via, to, sink);
    }
  }

  private static Run with(Class<? extends Solver> solver, String arguments) {
    return hanoi("compare " + arguments + " --solver " + solver.getName());
  }

  private static String sha256(String text) throws NoSuchAlgorithmException {
    return HexFormat.of()
        .formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
  }

  @Test
  void allSolversAndTheBlockPathAgree() {
    Run run = hanoi("compare 16 --format plate");
    String others =
        Stream.of(Solvers.values()).skip(1).map(solver -> solver + " +\\1\n").collect(joining());
    assertThat(run.out())
        .matches("recursive  +(\\p{XDigit}{64})\n" + others + "blocks +\\1\n.*\n")
        .endsWith("all " + (BUILT_IN + 1) + " outputs are identical\n");
    assertThat(run.exitCode()).isZero();
  }

  @Test
  void aFormatWithoutBlocksHasNoRowForThem() {
    assertThat(hanoi("compare 3 --format board").out())
        .doesNotContain("blocks")
        .endsWith("all " + BUILT_IN + " outputs are identical\n");
  }

  @ParameterizedTest
  @EnumSource(names = {"PEG", "PLATE", "CSES"})
  void namesTheFirstMoveOfAWrongSolver(Format format) {
    assertThat(complaintAbout(SwapsDiskFourteen.class, format))
        .endsWith("disk 14 from peg 1 to peg 2 as move 8192, not disk 14 from peg 1 to peg 3");
  }

  @Test
  void noticesASolverThatStopsEarly() {
    assertThat(complaintAbout(Halfway.class, Format.PEG))
        .endsWith("stops before move 32768, which is disk 16 from peg 1 to peg 3");
  }

  private static String complaintAbout(Class<? extends Solver> wrong, Format format) {
    Run run = with(wrong, "16 --format " + format);
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.out()).endsWith("\nrecursive differs from " + wrong.getName() + "\n");
    return run.out().lines().toList().get(BUILT_IN);
  }

  @Test
  void severalHeightsAndFormatsGetARowEach() throws NoSuchAlgorithmException {
    Run run = hanoi("compare 0..1,1 --format peg,CSES --format peg");
    assertThat(run.out().replaceAll(" +", " ").lines())
        .containsExactly(
            "peg, 0 disks identical " + sha256("").substring(0, 16),
            "peg, 1 disk identical " + sha256("move disk 1 from peg 1 to peg 3\n").substring(0, 16),
            "cses, 0 disks identical " + sha256("0\n").substring(0, 16),
            "cses, 1 disk identical " + sha256("1\n1 3\n").substring(0, 16),
            "all outputs are identical");
    assertThat(run.exitCode()).isZero();
  }

  @Test
  void theFirstRowThatDiffersIsNamedWithItsWrongMove() {
    String name = SwapsDiskFourteen.class.getName();
    Run run = with(SwapsDiskFourteen.class, "13..15 --format plate,peg");
    List<String> lines =
        run.out().replaceAll(" +", " ").replaceAll(" \\p{XDigit}{16}", "").lines().toList();
    assertThat(lines)
        .containsExactly(
            "plate, 13 disks identical",
            "plate, 14 disks differs " + name,
            "plate, 15 disks differs " + name,
            "peg, 13 disks identical",
            "peg, 14 disks differs " + name,
            "peg, 15 disks differs " + name,
            name
                + " breaks the contract: solve(14, 1, 2, 3) plays disk 14 from peg 1 to peg 2 as move"
                + " 8192, not disk 14 from peg 1 to peg 3",
            "first difference: plate, 14 disks: recursive differs from " + name);
    assertThat(run.exitCode()).isEqualTo(1);
  }

  @Test
  void rowsThatAllAgreeDoNotExcuseABrokenContract() {
    Run run = with(SwapsDiskFourteen.class, "2..3");
    assertThat(run.out())
        .endsWith("right here, but not on every call: " + SwapsDiskFourteen.class.getName() + "\n");
    assertThat(run.exitCode()).isEqualTo(1);
  }

  @Test
  void theContractRunsOnceForAllRows() {
    assertThat(with(Counting.class, "2..5 --format peg,plate,board").exitCode()).isZero();
    assertThat(Counting.TALL_TOWERS).hasValue(19);
  }

  @Test
  void aPositionIsComparedInSeveralFormats() {
    assertThat(hanoi("compare 3 --start 3//2,1 --format csv,json").out())
        .hasLineCount(3)
        .endsWith("all outputs are identical\n");
  }

  @Test
  void aLongCheckSaysWhatItIsDoing() {
    Run run = with(Dozing.class, "2");
    String start = "hanoi: still checking " + Dozing.class.getName() + ": ";
    assertThat(run.err())
        .contains(
            start + "0% of the contract, at solve(0, 1, 2, 3)\n", start + "100% of peg, 2 disks\n");
    assertThat(run.exitCode()).isZero();
  }
}
