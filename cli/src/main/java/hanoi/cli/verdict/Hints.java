package hanoi.cli.verdict;

import hanoi.cli.args.Arguments;
import hanoi.cli.request.Advice;
import hanoi.cli.request.Pegs;
import hanoi.cli.request.PuzzleRequest;
import hanoi.cli.request.TowerRequest;
import hanoi.core.Rule;
import hanoi.core.Verdict;
import hanoi.formats.Finding;
import hanoi.formats.text.BadInputException;
import hanoi.formats.text.Hint;
import hanoi.formats.words.Alphabets;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Adds to a verdict of {@code check} or {@code grade} the flags that would help. */
public final class Hints {

  private Hints() {}

  /**
   * The finding with its hint worded as flags in the reason.
   *
   * @throws BadInputException if the answer counts its pegs from 0, and the puzzle's ends may too
   */
  public static Finding withFlags(Finding found, PuzzleRequest asked) {
    requireClearEnds(found, asked);
    String anyPeg = endsOnAnotherPeg(found, asked) ? " (--to any accepts that)" : "";
    return withAdvice(found, Advice.of(found.hint()) + anyPeg);
  }

  /** The finding on a judge's cases with its hint worded as flags, but never with --guess. */
  public static Finding withFlagsOfJudge(Finding found) {
    return withAdvice(found, found.hint() instanceof Hint.Guess ? "" : Advice.of(found.hint()));
  }

  private static Finding withAdvice(Finding found, String advice) {
    Verdict old = found.verdict();
    return old.reason() == null ? found : found.withVerdict(old.withReason(old.reason() + advice));
  }

  /**
   * Refuses a first or last peg that is given by number, where the answer counts its pegs from 0:
   * the user may count so too. The number of pegs is the exception, since it can only count from 1.
   */
  private static void requireClearEnds(Finding found, PuzzleRequest asked) {
    Arguments args = asked.args();
    Pegs pegs = asked.pegs();
    List<String> ends =
        Stream.of(TowerRequest.FROM, TowerRequest.TO)
            .flatMap(end -> args.get(end).stream())
            .toList();
    boolean unclear =
        ends.stream().anyMatch(StringUtils::isNumeric)
            && !ends.contains(Integer.toString(pegs.count()));
    if (unclear && pegs.givenNames().isEmpty() && found.names().find("0") == 1) {
      throw new BadInputException(
          "the answer counts pegs from 0, and %s and %s may too%s"
              .formatted(
                  args.label(TowerRequest.FROM),
                  args.label(TowerRequest.TO),
                  Advice.of(Alphabets.hint("0", pegs.count()))));
    }
  }

  private static boolean endsOnAnotherPeg(Finding found, PuzzleRequest asked) {
    int peg = found.position().towerPeg();
    boolean plainTower = !asked.hasPosition() && asked.tower().rule() == Rule.CLASSIC;
    return found.verdict().kind() == Verdict.Kind.UNFINISHED
        && plainTower
        && peg > 0
        && peg != asked.tower().first();
  }
}
