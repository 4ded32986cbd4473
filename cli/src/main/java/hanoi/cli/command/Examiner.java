package hanoi.cli.command;

import hanoi.formats.CaseFinding;
import hanoi.formats.Finding;
import java.io.IOException;
import java.io.InputStream;

/** Holds answers against what {@code hanoi check} was given: one puzzle, or a judge's cases. */
interface Examiner {

  /** Replays an answer. The reason of its verdict names any flag that would help. */
  CaseFinding examine(InputStream answer) throws IOException;

  /** The finding on an answer that could not be read, for this cause. */
  Finding unreadable(Throwable cause);
}
