package hanoi.cli;

import hanoi.core.Rule;
import hanoi.core.Verdict;
import hanoi.formats.Finding;
import hanoi.formats.text.Alphabets;
import hanoi.formats.text.Hint;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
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
          ? "; if the pegs have unusual names, add --peg-names"
          : "; if they are called so, add --peg-names " + names.likely();
    }
    if (hint instanceof Hint.GiveLine) {
      return "; check --line can say how a move is worded";
    }
    return hint instanceof Hint.Guess ? "; try --guess" : "";
  }

  static Finding withFlags(Finding found, PuzzleRequest asked) {
    Verdict old = found.verdict();
    List<String> clauses = new ArrayList<>();
    if (old.reason() != null) {
      String anyPeg = endsOnAnotherPeg(found, asked) ? " (--to any accepts that)" : "";
      clauses.add(old.reason() + words(found.hint()) + anyPeg);
    }
    doubt(found, asked).ifPresent(clauses::add);
    String reason = clauses.isEmpty() ? null : String.join("; ", clauses);
    Verdict verdict =
        new Verdict(old.kind(), old.moves(), old.shortest(), old.remaining(), old.line(), reason);
    return new Finding(
        verdict, found.position(), found.names(), found.wording(), found.skipped(), null);
  }

  /** A warning if an answer counts its pegs from 0, and an end was given as a number from 1. */
  static Optional<String> doubt(Finding found, PuzzleRequest asked) {
    boolean numbered =
        Stream.of("from", "to").map(asked.args::text).anyMatch(StringUtils::isNumeric);
    String doubt = "the answer counts pegs from 0, but %sfrom and %1$sto were counted from 1%s";
    return numbered && !asked.isRenamed() && found.names().find("0") == 1
        ? Optional.of(doubt.formatted(asked.args.prefix(), words(Alphabets.hint("0", asked.pegs))))
        : Optional.empty();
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
