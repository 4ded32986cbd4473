package hanoi.formats.text;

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
  private final StringBuilder word = new StringBuilder();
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

  /** Like {@link #next}, but null at the end of the line, so that it never waits for another. */
  public @Nullable Token nextOnLine() throws IOException {
    while (peeked == null && text.peek() != '\n' && separates(text.peek())) {
      text.read();
    }
    return peeked == null && text.peek() == '\n' ? null : next();
  }

  public @Nullable Token peek() throws IOException {
    if (peeked == null) {
      peeked = scan();
    }
    return peeked;
  }

  private @Nullable Token scan() throws IOException {
    while (separates(text.peek())) {
      text.read();
    }
    if (text.peek() == TextInput.END) {
      return null;
    }
    long line = text.line();
    word.setLength(0);
    do {
      if (word.append((char) text.read()).length() > MAX_LENGTH) {
        throw BadLine.tooLong(line, word, MAX_LENGTH);
      }
    } while (continuesWord(word.charAt(0)) && continuesWord(text.peek()));
    String mark = text.atGroupMark() ? Character.toString(text.read()) : "";
    return new Token(
        word.toString(), line, !mark.isEmpty() && Character.isDigit(text.peek()) ? mark : "");
  }

  private boolean continuesWord(int c) {
    return c != TextInput.END && !(slashIsWord && c == '/') && !separates(c);
  }

  private static boolean separates(int c) {
    return c == ' ' || c == '\n' || c == '\t' || c == ',' || c == ';';
  }
}
