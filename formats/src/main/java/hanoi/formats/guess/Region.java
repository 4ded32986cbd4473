package hanoi.formats.guess;

import hanoi.formats.read.ListScanner;
import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * The text that is the answer, or may be.
 *
 * @param list a bracketed list, whose items come first, or null
 * @param lines the stretches that are read line by line
 */
record Region(@Nullable RegionSpan list, List<RegionSpan> lines) {

  /** A longer line is read in parts, which bounds the memory. */
  static final int LONGEST_PIECE = 1 << 12;

  /** A line that is not blank, a part of a long one, or an item of a list. */
  record Piece(long line, String text, Kind kind) {
    boolean isInList() {
      return kind == Kind.ITEM || kind == Kind.STUB;
    }
  }

  enum Kind {
    LINE,
    /** More of its line follows. */
    PART,
    ITEM,
    /** An item in which its list breaks off. */
    STUB
  }

  /** Hands on each piece, for as long as the reader returns true. */
  void read(Predicate<Piece> reader) throws IOException {
    boolean wanted = list == null || readItems(list, reader);
    for (RegionSpan span : lines) {
      wanted = wanted && readLines(span, reader);
    }
  }

  private static boolean readItems(RegionSpan span, Predicate<Piece> reader) throws IOException {
    long linesBefore = span.line() - 1L;
    ListScanner scanner = span.scanner();
    scanner.open();
    for (ListScanner.Item item = scanner.nextItem(); item != null; item = scanner.nextItem()) {
      String text = StringUtils.left(item.text(), LONGEST_PIECE);
      Kind kind = item.whole() && text.length() < LONGEST_PIECE ? Kind.ITEM : Kind.STUB;
      if (!reader.test(new Piece(linesBefore + item.line(), text, kind)) || kind == Kind.STUB) {
        return false;
      }
    }
    return true;
  }

  private static boolean readLines(RegionSpan span, Predicate<Piece> reader) {
    long line = span.line();
    for (int at = span.start(); at < span.end(); ) {
      int limit = Math.min(span.end(), at + LONGEST_PIECE);
      String text = span.text().substring(at, span.text().indexOf('\n', at, limit));
      boolean part = at + text.length() == limit && limit < span.end();
      text = part ? wholeWords(text) : text;
      if (!text.isBlank() && !reader.test(new Piece(line, text, part ? Kind.PART : Kind.LINE))) {
        return false;
      }
      at += text.length() + (part ? 0 : 1);
      line += part ? 0 : 1;
    }
    return true;
  }

  private static String wholeWords(String text) {
    int end = StringUtils.lastIndexOfAny(text, " ", ",", ";") + 1;
    return end > text.length() / 2 ? text.substring(0, end) : text;
  }
}
