package hanoi.bench.run;

import hanoi.bench.Sink;
import hanoi.formats.Format;

/** What contenders do with a tower of any height. */
public sealed interface Task {

  /** Playing the moves, and writing nothing. */
  record Generating() implements Task {}

  /** Writing the moves in a judge's format. */
  record Writing(Format format, Sink sink) implements Task {}
}
