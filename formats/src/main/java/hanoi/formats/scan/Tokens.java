package hanoi.formats.scan;

import hanoi.formats.words.Words;
import java.io.IOException;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** Cuts text into the words between white space, commas and semicolons. */
public final class Tokens {
  static final int MAX_LENGTH = 1000;

  /** A word, with the comma or narrow space that alone divides it from a digit, if any. */
  public record Token(String text, long line, String groupMark) {
    public BadLine isNot(String expected) {
      return new BadLine(line, "expected " + expected + ", found " + Words.quote(text));
    }

    /** The value of this word, which must be from 0 to {@code most}. */
    public long number(long most, String expected) {
      long value = NumberUtils.toLong(text, -1);
      if (value < 0 || value > most) {
        throw isNot(expected);
      }
      return value;
    }
  }

  private final TextInput text;
  private final boolean slashIsWord;
  private final char[] word = new char[MAX_LENGTH];
  private @Nullable Token peeked;

  public Tokens(TextInput text, boolean slashIsWord) {
    this.text = text;
    this.slashIsWord = slashIsWord;
  }

  /** The next word, or null at the end. */
  public @Nullable Token next() throws IOException {
    Token token = peek();
    peeked = null;
    return token;
  }

  /** The next word, or null at the end of the line, so that it never waits for another line. */
  public @Nullable Token nextOnLine() throws IOException {
    return peeked == null && skipSeparators('\n') == '\n' ? null : next();
  }

  public @Nullable Token peek() throws IOException {
    if (peeked == null) {
      peeked = scan();
    }
    return peeked;
  }

  /** Gives the next character that is no separator, or else the one to stop at. */
  private int skipSeparators(int stop) throws IOException {
    int c = text.peek();
    while (c != stop && separates(c)) {
      c = text.advance(c);
    }
    return c;
  }

  private @Nullable Token scan() throws IOException {
    int c = skipSeparators(TextInput.END);
    if (c == TextInput.END) {
      return null;
    }
    long line = text.line();
    int length = 0;
    do {
      if (length == MAX_LENGTH) {
        throw BadLine.tooLong(line, new String(word), MAX_LENGTH);
      }
      word[length++] = (char) c;
      c = text.advance(c);
    } while (continuesWord(word[0]) && continuesWord(c));
    boolean grouped = text.isGroupMark(c) && Character.isDigit(text.advance(c));
    return new Token(new String(word, 0, length), line, grouped ? Character.toString(c) : "");
  }

  private boolean continuesWord(int c) {
    return c != TextInput.END && !(slashIsWord && c == '/') && !separates(c);
  }

  private static boolean separates(int c) {
    return c == ' ' || c == '\n' || c == '\t' || c == ',' || c == ';';
  }
}
