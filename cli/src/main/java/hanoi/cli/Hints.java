package hanoi.cli;

import hanoi.core.Verdict;
import hanoi.formats.Finding;
import hanoi.formats.Hint;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adds to a verdict of {@code check} or {@code grade} the flags that would help. */
public final class Hints {

  private Hints() {}

  /** The end of a message, with the flag that follows a hint. */
  public static String words(@Nullable Hint hint) {
    if (hint instanceof Hint.NameKey key) {
      return "; add --field " + key.field() + "=PATH";
    }
    if (hint instanceof Hint.NamePegs names) {
      return names.likely().isEmpty()
          ? "; if the pegs are not numbers, A, B, C or X, Y, Z, add --peg-names"
          : "; if they are called so, add --peg-names " + names.likely();
    }
    return hint instanceof Hint.Guess ? "; try --guess" : "";
  }

  public static Finding withFlags(Finding finding, PuzzleSpec asked) {
    Verdict verdict = finding.verdict();
    List<String> clauses = new ArrayList<>();
    if (verdict.reason() != null) {
      boolean otherPeg =
          verdict.kind() == Verdict.Kind.UNFINISHED && asked.wouldTakeAnyPeg(finding.position());
      clauses.add(
          verdict.reason() + words(finding.hint()) + (otherPeg ? " (--to any accepts that)" : ""));
    }
    asked.pegs().doubtAbout(finding.names()).ifPresent(clauses::add);
    String reason = clauses.isEmpty() ? null : String.join("; ", clauses);
    return new Finding(
        new Verdict(
            verdict.kind(),
            verdict.moves(),
            verdict.shortest(),
            verdict.remaining(),
            verdict.line(),
            reason),
        finding.position(),
        finding.names(),
        finding.wording(),
        finding.skipped(),
        null);
  }
}
