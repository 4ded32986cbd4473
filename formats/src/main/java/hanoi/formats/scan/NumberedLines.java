package hanoi.formats.scan;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Knows lines again that differ only in their own number, as "7 1 3" and "13 1 3" do. It puts a
 * mark in place of the number that is expected, and parses each such masked line once.
 */
public final class NumberedLines<T> {
  /** Stands for the expected number in a masked line. No text holds it. */
  public static final char MARK = '\0';

  private static final int SLOT_BITS = 11;
  private static final int GOLDEN_RATIO = 0x9E3779B9;

  /** The most digits that always fit a long. */
  private static final int MOST_DIGITS = 18;

  private static final class Known<T> {
    private final char[] masked;
    private final Optional<T> parsed;

    Known(char[] masked, Optional<T> parsed) {
      this.masked = masked;
      this.parsed = parsed;
    }
  }

  private final TextInput text;
  private final Memo<Optional<T>> byText;

  /**
   * The known lines, by their hash. A line replaces another in the same slot, which is then found
   * by its text.
   */
  private final List<@Nullable Known<T>> slots =
      new ArrayList<>(Collections.nCopies(1 << SLOT_BITS, null));

  /** The current line, masked. A longer one is left to the caller. */
  private final char[] masked = new char[256];

  private int length;

  /** The index of the current line's end in the text. */
  private int lineEnd;

  /** The parser takes a masked line, and gives nothing for one that must be read as it stands. */
  public NumberedLines(TextInput text, Function<String, Optional<T>> parser) {
    this.text = text;
    this.byText = new Memo<>(parser);
  }

  /** What the parser makes of the next line that is not empty. The line stays unread. */
  public Optional<T> peek(long number) throws IOException {
    while (text.peekRaw() == '\n') {
      text.readRaw();
    }
    lineEnd = mask(number);
    if (lineEnd == text.end || !isLineEnd(text.chars[lineEnd])) {
      return Optional.empty();
    }
    return lookUp();
  }

  /** Skips the line for which {@link #peek} has just given a value. */
  public void skip() {
    text.skipLine(lineEnd);
  }

  private static boolean isLineEnd(char c) {
    return c == '\n' || c == '\r';
  }

  /**
   * Masks the unread text up to a control character but the tab, and gives the index it stops at.
   */
  private int mask(long number) {
    char[] chars = text.chars;
    int limit = Math.min(text.end, text.at + masked.length);
    int at = text.at;
    length = 0;
    while (at < limit && (chars[at] >= ' ' || chars[at] == '\t')) {
      if (chars[at] >= '1' && chars[at] <= '9') {
        at = maskNumber(at, limit, number);
      } else {
        masked[length++] = chars[at++];
      }
    }
    return at;
  }

  /** Copies the digits that begin here, or the mark if they are the number; and gives their end. */
  private int maskNumber(int start, int limit, long number) {
    char[] chars = text.chars;
    long value = 0;
    int end = start;
    while (end < limit && chars[end] >= '0' && chars[end] <= '9') {
      value = 10 * value + (chars[end++] - '0');
    }
    if (value == number && end - start <= MOST_DIGITS) {
      masked[length++] = MARK;
    } else {
      for (int at = start; at < end; at++) {
        masked[length++] = chars[at];
      }
    }
    return end;
  }

  private Optional<T> lookUp() {
    int hash = 0;
    for (int at = 0; at < length; at++) {
      hash = 31 * hash + masked[at];
    }
    int slot = (hash * GOLDEN_RATIO) >>> (Integer.SIZE - SLOT_BITS);
    Known<T> known = slots.get(slot);
    if (known == null || !Arrays.equals(known.masked, 0, known.masked.length, masked, 0, length)) {
      known =
          new Known<>(Arrays.copyOf(masked, length), byText.parse(new String(masked, 0, length)));
      slots.set(slot, known);
    }
    return known.parsed;
  }
}
