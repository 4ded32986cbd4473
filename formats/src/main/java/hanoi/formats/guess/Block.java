package hanoi.formats.guess;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A part of a reply that may be the answer. A list's span begins after its opening bracket.
 *
 * @param closed false for a list or a fence that breaks off
 */
record Block(Span span, Kind kind, boolean closed) {
  enum Kind {
    LINES,
    FENCE,
    LIST
  }

  static final String GROUP = "[\\[({][^\\[\\](){}`]*+[\\])}]";

  /** What a list holds in one piece: a move in brackets, a string, or a comment. */
  static final String PIECE =
      GROUP + "|\"[^\"\\n]*+\"|'[^'\\n]*+'|(?:#|//)[^\\n]*+|/\\*.*?(?:\\*/|\\z)";

  private static final Pattern ITEM = Pattern.compile("(?s)" + PIECE + "|[^\\s,\\]][^\\n\\]]*+");

  /** A list's items without its comments, or else the lines. */
  Stream<Entry> entries() {
    if (kind != Kind.LIST) {
      return span.lines().mapMulti(new Table()::read);
    }
    Stream<Span> items = span.matches(ITEM).filter(item -> "#/".indexOf(item.head().charAt(0)) < 0);
    return items.map(item -> new Entry(item, true, List.of()));
  }

  /** Whether a block with so many moves is the answer, and not a program or a quotation. */
  boolean isAnswer(int moves) {
    long size = entries().limit(Sample.SIZE).count();
    return kind == Kind.LIST
        ? moves > 0 || !closed || size >= Wording.ENOUGH || span.head().equals("]")
        : size > 0 && (!closed || 2L * moves >= size);
  }

  /**
   * Plain lines begin with the paragraph of their first usual move: what stands above is a plan or
   * a draft. A blank line between two moves begins no paragraph.
   */
  long firstLine(Sentence usual) {
    long last = kind == Kind.LINES ? usual.line() : 0;
    long first = 0;
    Entry previous = usual.entry();
    for (Entry entry :
        (Iterable<Entry>) entries().takeWhile(each -> each.line() <= last)::iterator) {
      boolean gap = entry.line() > previous.line() + 1;
      first = gap && !(isMove(previous, usual) && isMove(entry, usual)) ? entry.line() : first;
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
