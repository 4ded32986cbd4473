package hanoi.cli;

import hanoi.core.Verdict;
import hanoi.formats.BadInputException;
import hanoi.formats.Checker;
import hanoi.formats.Layout;
import java.io.IOException;
import java.math.BigInteger;
import picocli.CommandLine.Option;

/** What {@code check} and {@code checker} have in common. */
final class Grading {
  @Option(
      names = "--allow-longer",
      description = "Accept a legal solution that is not the shortest.")
  boolean allowLonger;

  static Checker checker(Layout layout) {
    try {
      return layout.checker();
    } catch (IllegalArgumentException e) {
      throw new BadInputException(Failure.reason(e));
    }
  }

  static Verdict unreadable(IOException e, BigInteger shortest) {
    return new Verdict(Verdict.Kind.UNREADABLE, 0, shortest, null, 0, Failure.reason(e));
  }
}
