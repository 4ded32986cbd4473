package hanoi.cli.request;

import hanoi.cli.io.Failure;
import hanoi.formats.text.Hint;
import org.jspecify.annotations.Nullable;

/** Puts the library's hints in the words of the command line. */
public final class Advice {
  private Advice() {}

  /** The end of a message, which names the flag that would help. Without a hint, it is empty. */
  public static String of(@Nullable Hint hint) {
    if (hint instanceof Hint.NameKey key) {
      return "; add --field " + key.field() + "=PATH";
    }
    if (hint instanceof Hint.NamePegs names) {
      return names.likely().isEmpty()
          ? "; if it has some, add --peg-names, or check it with --line"
          : "; if they are called so, add --peg-names " + names.likely();
    }
    if (hint instanceof Hint.CheckCases cases) {
      return "; for several cases, use `hanoi check " + cases.judge() + " INPUT ANSWER`";
    }
    if (hint instanceof Hint.EnlargeHeap) {
      return "; " + Failure.HEAP_ADVICE;
    }
    if (hint instanceof Hint.GiveLine) {
      return "; check --line can say how a move is worded";
    }
    return hint instanceof Hint.Guess ? "; try --guess" : "";
  }
}
