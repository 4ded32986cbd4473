package hanoi.formats.read;

import hanoi.core.Position;
import hanoi.formats.text.TextInput;
import java.io.IOException;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Finds bracketed lists in a text, and cuts them into items without their comments. */
public final class ListScanner {

  private static final int END = TextInput.END;
  private static final String OPENERS = "[({";
  private static final String CLOSERS = "])}";

  /** Room for a position of the most disks. */
  private static final int MAX_HEAD = 1 << 20;

  private static final int WORDS_OF_HEAD = 60;
  private static final int FORGET_AFTER = 1 << 12;

  /** Gives the next character, or {@link TextInput#END} for ever. */
  public interface Source {
    int read() throws IOException;
  }

  /**
   * An element of a list.
   *
   * @param commas how many stand before it
   * @param whole false if the list breaks off in it, or it is too long
   */
  public record Item(long line, String text, long commas, boolean whole) {}

  private final Source source;

  /** What has been looked at, but not read, begins at {@code at}. */
  private final StringBuilder ahead = new StringBuilder();

  private int at;
  private int previous;
  private long offset;
  private long line = 1;
  private int closer = END;

  public ListScanner(Source source) {
    this.source = source;
  }

  public int peek() throws IOException {
    return peek(0);
  }

  private int peek(int distance) throws IOException {
    while (at + distance >= ahead.length()) {
      int c = source.read();
      if (c == END) {
        return END;
      }
      ahead.append((char) c);
    }
    return ahead.charAt(at + distance);
  }

  public int read() throws IOException {
    previous = peek(0);
    if (previous != END) {
      offset++;
      line += previous == '\n' ? 1 : 0;
      if (++at == FORGET_AFTER) {
        ahead.delete(0, at);
        at = 0;
      }
    }
    return previous;
  }

  /** The number of characters read. */
  public long offset() {
    return offset;
  }

  public long line() {
    return line;
  }

  /** What the next character opens. After a backslash, it opens a formula. */
  public Bracket bracket() throws IOException {
    if (OPENERS.indexOf(peek(0)) < 0 || previous == '\\') {
      return Bracket.PROSE;
    }
    int length = 1;
    int depth = 1;
    for (int opened = 1;
        depth > 0 && opened <= 1 + Position.MAX_PEGS && length < MAX_HEAD;
        length++) {
      int c = peek(length);
      if ("[], \t\n.0123456789".indexOf(c) < 0) {
        break;
      }
      opened += c == '[' ? 1 : 0;
      depth += c == '[' ? 1 : c == ']' ? -1 : 0;
    }
    length += depth > 0 ? WORDS_OF_HEAD : 0;
    peek(length - 1);
    return Bracket.of(ahead.substring(at, Math.min(ahead.length(), at + length)));
  }

  /** Whether the line ends with the empty list that comes next. */
  boolean isAloneOnLine() throws IOException {
    int distance = 1;
    while (peek(distance) != ']') {
      distance++;
    }
    return peek(distance + 1) == '\n' || peek(distance + 1) == END;
  }

  /** Passes a whole list, and gives the number of its items. */
  public long skipList() throws IOException {
    read();
    long items = 0;
    while (nextItem() != null) {
      items++;
    }
    return items;
  }

  /** The bracket that closed the last list, or {@link TextInput#END} if it broke off. */
  public int closer() {
    return closer;
  }

  /** The next item once the list's bracket is read, or null after the last. A fence cuts it off. */
  public @Nullable Item nextItem() throws IOException {
    long commas = 0;
    String hiding = "";
    for (int c = peek(0); c == ',' || Character.isWhitespace(c) || atComment(); c = peek(0)) {
      if (atComment()) {
        String comment = readComment();
        hiding = mayHideAMove(comment) ? comment : hiding;
      } else {
        commas += read() == ',' ? 1 : 0;
      }
    }
    if (peek(0) == END || peek(0) == '`') {
      closer = END;
      return hiding.isEmpty() ? null : new Item(line, hiding, commas, false);
    }
    if (CLOSERS.indexOf(peek(0)) >= 0) {
      closer = read();
      return null;
    }
    return readItem(commas);
  }

  private Item readItem(long commas) throws IOException {
    long first = line;
    StringBuilder text = new StringBuilder();
    int depth = 0;
    for (int c = peek(0);
        c != END && c != '`' && text.length() <= TextInput.MAX_LINE;
        c = peek(0)) {
      if (depth == 0 && (c == ',' || c == '\n' || CLOSERS.indexOf(c) >= 0)) {
        return new Item(first, text.toString(), commas, true);
      }
      depth += OPENERS.indexOf(c) >= 0 ? 1 : CLOSERS.indexOf(c) >= 0 ? -1 : 0;
      readInto(text);
      if (depth == 0 && CLOSERS.indexOf(c) >= 0) {
        return new Item(first, text.toString(), commas, true);
      }
    }
    return new Item(first, text.toString(), commas, false);
  }

  /** Reads a comment, a quotation up to the end of its line at most, or else one character. */
  private void readInto(StringBuilder text) throws IOException {
    if (atComment()) {
      readComment();
      text.append(' ');
      return;
    }
    boolean afterWord = Character.isLetterOrDigit(previous);
    int first = read();
    text.append((char) first);
    if ((first == '"' || first == '\'') && !afterWord) {
      do {
        if (peek(0) == END || peek(0) == '\n' || text.length() > TextInput.MAX_LINE) {
          return;
        }
        text.append((char) read());
      } while (previous != first);
    }
  }

  private boolean atComment() throws IOException {
    return peek(0) == '#' || (peek(0) == '/' && (peek(1) == '/' || peek(1) == '*'));
  }

  /** Gives its beginning, which is all of any but a huge one. */
  private String readComment() throws IOException {
    boolean block = peek(0) == '/' && peek(1) == '*';
    StringBuilder comment = new StringBuilder();
    for (long length = 0; peek(0) != END; length++) {
      boolean closes = block ? previous == '*' && peek(0) == '/' && length > 2 : peek(0) == '\n';
      int c = read();
      if (length < TextInput.MAX_LINE) {
        comment.append((char) c);
      }
      if (closes) {
        break;
      }
    }
    return comment.toString();
  }

  /** That matters only where the list then breaks off: its real end may be in the comment. */
  private static boolean mayHideAMove(String comment) {
    return StringUtils.containsAny(comment, "[]")
        || !(comment.endsWith("*/") || comment.endsWith("\n"));
  }
}
