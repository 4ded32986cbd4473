package hanoi.formats.rows;

import hanoi.formats.text.BadInputException;
import hanoi.formats.text.BadLine;
import hanoi.formats.text.TextInput;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.Queue;

/**
 * Finds the rows of a file, and feeds each to a parser of its own, so that a bad one costs only
 * itself. Whatever the file's form, a row is an object, and the brackets and commas of an array are
 * passed over.
 */
public final class RowText extends Reader {

  private static final int END = TextInput.END;

  /** So many lines without a row mean that the file is something else. */
  private static final int MAX_TITLES = 100;

  /** The parser would hold a number whole. */
  static final int MAX_DIGITS = 2_000_000;

  private final TextInput text;
  private final Queue<Long> titles = new ArrayDeque<>();
  private boolean started;
  private boolean inArray;
  private long place;
  private long number;
  private long column;

  private boolean blankSoFar = true;

  private long rowColumn;
  private boolean rowSharesLine;

  /** Of characters that are no spaces: 1 for a row whose opening brace stands alone. */
  private long marksOnFirstLine;

  private long firstLine;
  private int lastMark;
  private int digits;

  public RowText(InputStream in) {
    text = new TextInput(in);
  }

  /** The line on which the row in hand begins or, in an array, its place there. */
  public long number() {
    return number;
  }

  /**
   * Goes to the next row, and tells whether there is one.
   *
   * @throws BadLine at something else, which is then passed
   * @throws BadInputException if the file is no JSON at all
   */
  public boolean nextRow() throws IOException {
    if (!started) {
      started = true;
      skipTitles();
    }
    if (!titles.isEmpty()) {
      number = titles.remove();
      throw new BadLine(number, "a row is one JSON object");
    }
    skipBetweenRows();
    firstLine = text.line();
    number = inArray ? ++place : firstLine;
    if (text.peekRaw() == END && inArray) {
      inArray = false;
      throw new BadLine(number, "the array of rows breaks off");
    }
    if (text.peekRaw() != END && text.peekRaw() != '{') {
      skipStranger();
      throw new BadLine(number, "a row is one JSON object");
    }
    rowColumn = column;
    rowSharesLine = inArray && !blankSoFar;
    marksOnFirstLine = 0;
    return text.peekRaw() != END;
  }

  private void skipBetweenRows() throws IOException {
    // In JSON Lines, a line that opens a bracket is a bad row, and must not change how the rest
    // count.
    String marks = number == 0 || place > 0 ? "[,]" : ",]";
    for (int c = text.peekRaw();
        TextInput.isBlank(c) || marks.indexOf(c) >= 0;
        c = text.peekRaw()) {
      inArray = c == '[' || (inArray && c != ']');
      take();
    }
  }

  private void skipTitles() throws IOException {
    skipBlanks();
    for (int c = text.peekRaw();
        c != '{' && !((c == '[' || c == END) && titles.isEmpty());
        c = text.peekRaw()) {
      titles.add(text.line());
      while (!isLineEnd(text.peekRaw()) && column < TextInput.MAX_LINE) {
        take();
      }
      if (c == END || titles.size() > MAX_TITLES || column == TextInput.MAX_LINE) {
        throw new BadInputException(
            "it is not JSON: expected JSON Lines, an array of rows or one row; convert CSV, and unpack gzip, first");
      }
      skipBlanks();
    }
  }

  /** In an array, the next row may be on the same line. */
  private void skipStranger() throws IOException {
    while (!isLineEnd(text.peekRaw()) && !(inArray && "{]".indexOf(text.peekRaw()) >= 0)) {
      take();
    }
  }

  /**
   * Passes what is left of a row that could not be parsed, and tells whether others may be lost
   * with it.
   */
  public boolean skipRow() throws IOException {
    boolean oneLine =
        marksOnFirstLine > 1 && !inArray && text.line() <= firstLine + (column == 0 ? 1 : 0);
    while (oneLine ? text.line() == firstLine && text.peekRaw() != END : peekInRow() != END) {
      take();
    }
    inArray &= text.peekRaw() != END;
    return rowSharesLine;
  }

  /**
   * Each piece ends at a closing brace or a line end, so the parser never takes more than its row.
   */
  @Override
  public int read(char[] into, int offset, int length) throws IOException {
    int count = 0;
    for (int c = 0; count < length && c != '}' && !isLineEnd(c) && peekInRow() != END; ) {
      c = take();
      note(c);
      into[offset + count++] = c == TextInput.CTRL_Z ? ' ' : (char) c;
    }
    return count == 0 ? END : count;
  }

  private void note(int c) {
    digits = c >= '0' && c <= '9' ? digits + 1 : 0;
    if (digits > MAX_DIGITS) {
      throw new BadLine(number, "a number has more than " + MAX_DIGITS + " digits");
    }
    if (c > ' ') {
      marksOnFirstLine += text.line() == firstLine ? 1 : 0;
      lastMark = c;
    }
  }

  /**
   * A brace that begins a later line, no further in than this row's did, begins the next row: this
   * one was cut short. Only a row written over many lines without indentation has such braces of
   * its own.
   */
  private int peekInRow() throws IOException {
    int c = text.peekRaw();
    boolean nested = marksOnFirstLine == 1 && rowColumn == 0 && "[,:".indexOf(lastMark) >= 0;
    return c == '{' && text.line() > firstLine && column <= rowColumn && blankSoFar && !nested
        ? END
        : c;
  }

  private int take() throws IOException {
    int c = text.readRaw();
    column = isLineEnd(c) ? 0 : column + (c == '\ufeff' ? 0 : 1);
    blankSoFar = column == 0 || (blankSoFar && c <= ' ');
    return c;
  }

  private void skipBlanks() throws IOException {
    while (TextInput.isBlank(text.peekRaw())) {
      take();
    }
  }

  private static boolean isLineEnd(int c) {
    return c == '\n' || c == '\r' || c == END;
  }

  @Override
  public void close() {
    // More rows follow.
  }
}
