package hanoi.formats.text;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The line table in reverse: an answer is the same few lines over and over, so each is parsed once.
 * After that it is known by its characters in the buffer, and never becomes a string.
 */
public final class KnownLines<T> {
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;
  private static final int MAX_LENGTH = 256;
  private static final int SLOT_BITS = 13;

  private final TextInput text;
  private final Memo<T> byText;

  /** Lines that share a slot drive each other out, and are then found by their text. */
  private final char[][] lines = new char[1 << SLOT_BITS][];

  private final List<@Nullable T> parsed = new ArrayList<>(Collections.nCopies(lines.length, null));

  public KnownLines(TextInput text, Function<String, T> parser) {
    this.text = text;
    this.byText = new Memo<>(parser);
  }

  /** The next line, parsed, or null at the end. */
  public @Nullable T next() throws IOException {
    // Also passes the rest of a CRLF.
    if (text.peek() == TextInput.END) {
      return null;
    }
    char[] chars = text.chars;
    int start = text.at;
    int limit = Math.min(text.end, start + MAX_LENGTH);
    long hash = 0;
    for (int at = start; at < limit; at++) {
      if (chars[at] <= '\r' && (chars[at] == '\n' || chars[at] == '\r')) {
        return lookUp((int) ((hash * GOLDEN_RATIO) >>> (Long.SIZE - SLOT_BITS)), start, at);
      }
      hash = Long.rotateLeft(hash, 7) ^ chars[at];
    }
    return parseLine();
  }

  private T lookUp(int slot, int start, int end) throws IOException {
    char[] known = lines[slot];
    if (known != null && Arrays.equals(known, 0, known.length, text.chars, start, end)) {
      text.skipLine(end);
    } else {
      lines[slot] = Arrays.copyOfRange(text.chars, start, end);
      parsed.set(slot, parseLine());
    }
    return requireNonNull(parsed.get(slot));
  }

  private T parseLine() throws IOException {
    return byText.parse(requireNonNull(text.readLine()));
  }
}
