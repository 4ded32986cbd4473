package hanoi.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.bench.run.Job;
import hanoi.cli.args.Arguments;
import hanoi.cli.args.Parser;
import hanoi.cli.io.Streams;
import hanoi.core.plugin.NamedSolver;
import java.util.List;
import org.junit.jupiter.api.Test;

class BenchRequestTest {
  private static BenchRequest request(String... words) {
    Arguments args =
        Parser.parse("bench", new BenchCommand().usage(), List.of(words)).orElseThrow();
    return BenchRequest.of(args, Streams.standard());
  }

  @Test
  void aBaselineJoinsTheRace() {
    assertThat(request("--solver=gray", "--baseline=stack").solvers())
        .map(NamedSolver::name)
        .containsExactly("stack", "gray");
  }

  @Test
  void theDefaultRaceGeneratesAndWritesFourHeights() {
    assertThat(request().jobs())
        .map(Job::toString)
        .hasSize(12)
        .startsWith(
            "no output, 10 disks",
            "no output, 15 disks",
            "no output, 20 disks",
            "no output, 25 disks")
        .contains("peg, 10 disks, memory")
        .endsWith("plate, 25 disks, memory");
  }

  @Test
  void aBoardGetsOnlyTheHeightsThatItAllows() {
    assertThat(request("--format=board").jobs()).map(Job::disks).containsExactly(10, 15);
    assertThat(request("--format=board,peg", "--quick").jobs())
        .map(Job::disks)
        .containsExactly(16, 20);
  }
}
