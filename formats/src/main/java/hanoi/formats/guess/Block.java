package hanoi.formats.guess;

import java.util.Iterator;
import java.util.stream.Stream;

/**
 * A part of a reply that may be the answer. A list's span begins after its opening bracket.
 *
 * @param closed false for a list or a fence that breaks off
 */
record Block(Span span, Kind kind, boolean closed) {
  enum Kind {
    /** Plain lines. */
    LINES,
    /** The lines between two code fences. */
    FENCE,
    /** The items between square brackets. */
    LIST
  }

  static Block lines(Span span) {
    return new Block(span, Kind.LINES, true);
  }

  /** A list's items, or else the lines that are not blank. */
  Stream<Entry> entries() {
    if (kind == Kind.LIST) {
      return ListSyntax.items(span).map(Entry::item);
    }
    return span.lines().mapMulti(new Table()::read);
  }

  /** Whether a block with so many moves is the answer, and not a program or a quotation. */
  boolean isAnswer(int moves) {
    long size = entries().limit(Sample.SIZE).count();
    if (kind == Kind.LIST) {
      boolean empty = span.head().equals("]");
      return moves > 0 || !closed || size >= Wording.ENOUGH || empty;
    }
    boolean mostlyMoves = 2L * moves >= size;
    return size > 0 && (mostlyMoves || !closed);
  }

  /**
   * The line on which the moves begin. Plain lines begin with the paragraph of their first usual
   * move: what stands above is a plan or a draft. A blank line between two moves begins no
   * paragraph.
   */
  long firstLine(Sentence usual) {
    long first = span.line();
    if (kind != Kind.LINES) {
      return first;
    }
    Entry previous = usual.entry();
    Iterator<Entry> upToTheMove =
        entries().takeWhile(each -> each.line() <= usual.line()).iterator();
    while (upToTheMove.hasNext()) {
      Entry entry = upToTheMove.next();
      boolean afterBlankLine = entry.line() > previous.line() + 1;
      if (afterBlankLine && !(isMove(previous, usual) && isMove(entry, usual))) {
        first = entry.line();
      }
      previous = entry;
    }
    return first;
  }

  private static boolean isMove(Entry line, Sentence usual) {
    Sentence text = usual.alike(line);
    return text.isWordedLike(usual)
        || (!Decision.isNoMove(text) && Decision.plainMove(text).isPresent());
  }
}
