package hanoi.formats.guess;

import hanoi.formats.read.ListScanner;
import hanoi.formats.text.BadLine;
import hanoi.formats.text.Words;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.function.Failable;
import org.jspecify.annotations.Nullable;

/**
 * The text that is the answer, or may be.
 *
 * @param listed whether the first span is a bracketed list; the others are read line by line
 */
record Region(List<RegionSpan> spans, boolean listed) {

  enum Kind {
    LINE,
    ITEM,
    /** An item in which its list breaks off, and so its last. */
    STUB
  }

  /** A line that is not blank, or an item of a list. */
  record Piece(long line, CharSequence text, Kind kind) {

    boolean isLong() {
      return text.length() > RegionSpan.LONGEST_HEAD;
    }

    /** All of its text, unless it is long. */
    String head() {
      return text.subSequence(0, Math.min(text.length(), RegionSpan.LONGEST_HEAD)).toString();
    }

    Piece with(CharSequence part) {
      return new Piece(line, part, kind);
    }

    BadLine doubt(String why) {
      return new BadLine(line, why.formatted(Words.quote(head().strip())));
    }
  }

  Stream<Piece> pieces() {
    return spans.stream()
        .flatMap(span -> listed && span.equals(spans.get(0)) ? items(span) : lines(span));
  }

  private static Stream<Piece> items(RegionSpan list) {
    long above = list.text().lineAt(list.start()) - 1L;
    ListScanner scanner = list.from(list.start() + 1).scanner();
    Supplier<ListScanner.@Nullable Item> next = Failable.asSupplier(scanner::nextItem);
    return Stream.iterate(next.get(), Objects::nonNull, item -> item.whole() ? next.get() : null)
        .map(it -> new Piece(above + it.line(), it.text(), it.whole() ? Kind.ITEM : Kind.STUB));
  }

  static Stream<Piece> lines(RegionSpan span) {
    long[] number = {span.text().lineAt(span.start())};
    return span.lines()
        .map(line -> new Piece(number[0]++, line.chars(), Kind.LINE))
        .filter(line -> !StringUtils.isBlank(line.text()));
  }
}
