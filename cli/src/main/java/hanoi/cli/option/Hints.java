package hanoi.cli.option;

import hanoi.core.Verdict;
import hanoi.formats.Finding;
import java.util.ArrayList;
import java.util.List;

/** Adds to a verdict of {@code check} or {@code grade} the flags that would help. */
public final class Hints {

  private Hints() {}

  public static Finding withFlags(Finding finding, PuzzleSpec asked) {
    Verdict verdict = finding.verdict();
    List<String> clauses = new ArrayList<>();
    if (verdict.reason() != null) {
      boolean otherPeg =
          verdict.kind() == Verdict.Kind.UNFINISHED && asked.wouldTakeAnyPeg(finding.position());
      clauses.add(Flags.named(verdict.reason()) + (otherPeg ? " (--to any accepts that)" : ""));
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
        finding.skipped());
  }
}
