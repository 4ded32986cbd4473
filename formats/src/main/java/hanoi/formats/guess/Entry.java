package hanoi.formats.guess;

import hanoi.formats.scan.BadLine;
import hanoi.formats.text.Hint;
import hanoi.formats.words.Words;
import java.util.List;

/**
 * A piece of a block that is read as one.
 *
 * @param whole the line that it was cut from, or else its own span
 * @param labels what the header of its table calls each cell; empty if it is no row
 */
record Entry(Span span, Span whole, Kind kind, List<Role> labels) {
  enum Kind {
    /** A line, or a sentence of one. */
    TEXT,
    /** An item of a list or a row of a table, which must be a move. */
    LISTED,
    /** The header of a table that follows another. */
    LATER_HEADER
  }

  static Entry text(Span span) {
    return new Entry(span, span, Kind.TEXT, List.of());
  }

  static Entry item(Span span) {
    return new Entry(span, span, Kind.LISTED, List.of());
  }

  static Entry row(Span span, List<Role> labels) {
    return new Entry(span, span, Kind.LISTED, labels);
  }

  static Entry laterHeader(Span span) {
    return new Entry(span, span, Kind.LATER_HEADER, List.of());
  }

  /** A sentence or a move that is cut from this line. */
  Entry part(Span piece) {
    return new Entry(piece, span, Kind.TEXT, List.of());
  }

  boolean isListed() {
    return kind == Kind.LISTED;
  }

  /** Whether it is all of its line. */
  boolean isWhole() {
    return span.start() == whole.start() && span.end() == whole.end();
  }

  long line() {
    return span.line();
  }

  /** The fault that quotes this entry, and goes on with the reason. */
  BadLine badLine(String why) {
    return new BadLine(line(), Words.quote(span.head().strip()) + " " + why, new Hint.GiveLine());
  }
}
