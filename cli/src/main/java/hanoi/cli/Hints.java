package hanoi.cli;

import hanoi.cli.io.Failure;
import hanoi.core.Rule;
import hanoi.core.Verdict;
import hanoi.formats.Finding;
import hanoi.formats.text.Alphabets;
import hanoi.formats.text.BadInputException;
import hanoi.formats.text.Hint;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Adds to a verdict of {@code check} or {@code grade} the flags that would help. */
final class Hints {

  private Hints() {}

  /** The end of a message, with the flag that follows a hint. */
  static String words(@Nullable Hint hint) {
    if (hint instanceof Hint.NameKey key) {
      return "; add --field " + key.field() + "=PATH";
    }
    if (hint instanceof Hint.NamePegs names) {
      return names.likely().isEmpty()
          ? "; if it has some, add --peg-names, or check it with --line"
          : "; if they are called so, add --peg-names " + names.likely();
    }
    if (hint instanceof Hint.EnlargeHeap) {
      return "; " + Failure.HEAP_ADVICE;
    }
    if (hint instanceof Hint.GiveLine) {
      return "; check --line can say how a move is worded";
    }
    return hint instanceof Hint.Guess ? "; try --guess" : "";
  }

  /**
   * The finding with flags in place of its hint.
   *
   * @throws BadInputException if the answer counts its pegs from 0, and the puzzle's ends may too
   */
  static Finding withFlags(Finding found, PuzzleRequest asked) {
    requireClearEnds(found, asked);
    Verdict old = found.verdict();
    String anyPeg = endsOnAnotherPeg(found, asked) ? " (--to any accepts that)" : "";
    String reason = old.reason() == null ? null : old.reason() + words(found.hint()) + anyPeg;
    Verdict verdict = old.withReason(reason);
    return new Finding(
        verdict, found.position(), found.names(), found.wording(), found.skipped(), null);
  }

  /** Numbered ends might count from 0 as well, unless one is the number of pegs. */
  private static void requireClearEnds(Finding found, PuzzleRequest asked) {
    List<String> ends = List.of(asked.args.text("from"), asked.args.text("to"));
    boolean unclear =
        ends.stream().anyMatch(StringUtils::isNumeric) && !ends.contains("" + asked.pegs);
    if (unclear && !asked.isRenamed() && found.names().find("0") == 1) {
      String reason = "the answer counts pegs from 0, and %sfrom and %1$sto may too";
      throw new BadInputException(
          reason.formatted(asked.args.prefix()) + words(Alphabets.hint("0", asked.pegs)));
    }
  }

  private static boolean endsOnAnotherPeg(Finding found, PuzzleRequest asked) {
    int peg = found.position().towerPeg();
    boolean plainTower =
        !asked.args.has("start") && !asked.args.has("goal") && asked.rule == Rule.CLASSIC;
    return found.verdict().kind() == Verdict.Kind.UNFINISHED
        && plainTower
        && peg > 0
        && peg != asked.first;
  }
}
