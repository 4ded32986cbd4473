package hanoi.formats.rows;

import hanoi.formats.scan.TextInput;
import java.io.IOException;

/**
 * The characters of one row, from its opening brace on. It follows the row's strings and braces, so
 * that it can find the row's end when a parser has given up in the middle.
 */
final class RowText {
  private final TextInput text;
  private final boolean spread;
  private final long firstLine;
  private int openBraces;
  private boolean inString;
  private boolean escaped;

  /**
   * @param text the file, at the row's opening brace
   * @param spread whether the row is indented or in an array, and so is no line of JSON Lines
   */
  RowText(TextInput text, boolean spread) {
    this.text = text;
    this.spread = spread;
    this.firstLine = text.line();
  }

  /**
   * The next character, or {@link TextInput#END}. In JSON Lines, a brace at the start of a line
   * begins the next row, even if this one is cut short.
   */
  int read() throws IOException {
    if (!spread && text.line() > firstLine && text.atLineStart() && text.peekRaw() == '{') {
      return TextInput.END;
    }
    int c = text.readRaw();
    follow(c);
    return c;
  }

  /** Skips what is left of the row. */
  void skipRest() throws IOException {
    int c = 0;
    while (openBraces > 0 && c != TextInput.END) {
      c = read();
    }
  }

  private void follow(int c) {
    if (escaped) {
      escaped = false;
    } else if (c == '"') {
      inString = !inString;
    } else if (inString) {
      escaped = c == '\\';
    } else if (c == '{') {
      openBraces++;
    } else if (c == '}') {
      openBraces--;
    }
  }
}
