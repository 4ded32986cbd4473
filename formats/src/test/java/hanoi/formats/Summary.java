package hanoi.formats;

import hanoi.core.Verdict;
import hanoi.formats.words.Plural;

/** All that a verdict holds, as one line that a test can compare. */
final class Summary {
  private Summary() {}

  static String of(Verdict verdict) {
    String moves = Plural.of(verdict.moves(), "move");
    String rest = verdict.remaining() == null ? "" : ", " + verdict.remaining() + " more needed";
    return verdict.kind()
        + ": "
        + switch (verdict.kind()) {
          case OPTIMAL -> moves;
          case LONGER -> verdict.reason() + ": " + verdict.shortest() + ", not " + verdict.moves();
          case UNFINISHED -> verdict.reason() + "; " + moves + " made" + rest;
          default -> "line " + verdict.line() + ": " + verdict.reason();
        };
  }

  static String of(Finding finding) {
    return "%s (read as '%s'; %s lines skipped)"
        .formatted(of(finding.verdict()), finding.wording(), finding.skipped());
  }
}
