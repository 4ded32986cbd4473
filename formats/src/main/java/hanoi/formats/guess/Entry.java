package hanoi.formats.guess;

import hanoi.formats.scan.BadLine;
import hanoi.formats.text.Hint;
import hanoi.formats.words.Words;
import java.util.List;

/**
 * A piece of a block that is read as one.
 *
 * @param labels what the header of its table calls each cell; empty if it is no row
 */
record Entry(Span span, Kind kind, List<Role> labels) {
  enum Kind {
    /** A line, or a sentence of one. */
    TEXT,
    /** An item of a list or a row of a table, which must be a move. */
    LISTED
  }

  static Entry text(Span span) {
    return new Entry(span, Kind.TEXT, List.of());
  }

  static Entry item(Span span) {
    return new Entry(span, Kind.LISTED, List.of());
  }

  static Entry row(Span span, List<Role> labels) {
    return new Entry(span, Kind.LISTED, labels);
  }

  boolean isListed() {
    return kind == Kind.LISTED;
  }

  long line() {
    return span.line();
  }

  /** The fault that quotes this entry, and goes on with the reason. */
  BadLine badLine(String why) {
    return new BadLine(line(), Words.quote(span.head().strip()) + " " + why, new Hint.GiveLine());
  }
}
