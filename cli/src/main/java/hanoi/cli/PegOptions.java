package hanoi.cli;

import hanoi.core.Rule;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that describe the pegs. */
public final class PegOptions {

  @Option(
      names = "--from",
      paramLabel = "PEG",
      description = "The tower's first peg (default: the leftmost).")
  @Nullable String from;

  @Option(
      names = "--to",
      paramLabel = "PEG",
      description = "The tower's last peg (default: the rightmost); for check, any will do too.")
  @Nullable String to;

  @Option(
      names = "--pegs",
      paramLabel = "P",
      description = "The number of pegs, 3 to 16 (default: 3).")
  String count = "3";

  @Option(
      names = "--peg-names",
      paramLabel = "A,B,C",
      description = "One name per peg, for flags, input and output alike (default: 1,2,3).")
  @Nullable String list;

  @Option(
      names = "--rule",
      paramLabel = "RULE",
      description =
          "Allow only moves between adjacent pegs, or only cyclic ones: 1 to 2, 2 to 3, 3 to 1.")
  Rule rule = Rule.CLASSIC;

  PegSpec spec(PegSpec.Use use) {
    return new PegSpec("--", count, from, to, list, rule, use);
  }
}
