package hanoi.formats;

import java.io.IOException;
import java.io.Reader;

/**
 * Finds the JSON arrays in a text and feeds them to a parser. Each piece that it hands over ends at
 * a bracket or a line end, so the parser never takes text beyond its array, and the line is known.
 */
final class JsonArrays extends Reader {
  private static final int MAX_PIECE = 200;

  private final TextInput text;
  private final StringBuilder piece = new StringBuilder();
  private final StringBuilder firstProse = new StringBuilder();
  private long firstProseLine = 1;
  private long line;
  private boolean bracketPending;
  private boolean brokeOff;

  JsonArrays(TextInput text) {
    this.text = text;
  }

  /** Skips prose, in which a bracket before a word, as in "[disk, from, to]", opens no array. */
  boolean skipToArray() throws IOException {
    brokeOff = false;
    for (int c = text.peek(); c != TextInput.END; c = text.peek()) {
      line = text.line();
      text.read();
      rememberProse((char) c);
      if (c == '[') {
        while (Character.isWhitespace(text.peek())) {
          text.read();
        }
        bracketPending = !Character.isLetter(text.peek());
        if (bracketPending) {
          return true;
        }
      }
    }
    return false;
  }

  private void rememberProse(char c) {
    if (firstProse.isEmpty()) {
      firstProseLine = line;
    }
    boolean worthKeeping =
        firstProse.isEmpty() ? !Character.isWhitespace(c) : line == firstProseLine;
    if (worthKeeping && firstProse.length() < MAX_PIECE) {
      firstProse.append(c);
    }
  }

  @Override
  public int read(char[] into, int offset, int length) throws IOException {
    if (bracketPending) {
      bracketPending = false;
      into[offset] = '[';
      return 1;
    }
    // A code fence at the start of a line cuts an array off as the end of the text does.
    brokeOff = text.peek() == TextInput.END || (text.peek() == '`' && text.line() > line);
    if (brokeOff) {
      return -1;
    }
    line = text.line();
    piece.setLength(0);
    int c;
    do {
      c = text.read();
      piece.append((char) c);
    } while ("[]\n".indexOf(c) < 0
        && piece.length() < Math.min(length, MAX_PIECE)
        && text.peek() != TextInput.END);
    piece.getChars(0, piece.length(), into, offset);
    return piece.length();
  }

  /** Whether the parser asked for more of the array than there is. */
  boolean brokeOff() {
    return brokeOff;
  }

  String lastPiece() {
    return piece.toString().strip();
  }

  /** The line of the last piece. */
  long line() {
    return line;
  }

  /** The start of the first line that was skipped, to say what stood in place of an array. */
  String firstProse() {
    return firstProse.toString().strip();
  }

  long firstProseLine() {
    return firstProseLine;
  }

  @Override
  public void close() {
    // The text goes on after the array.
  }
}
