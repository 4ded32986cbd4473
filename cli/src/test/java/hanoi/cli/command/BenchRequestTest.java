package hanoi.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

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
}
