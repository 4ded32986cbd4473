package hanoi.formats.scan;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An answer is the same few lines over and over, so each is parsed once. In ASCII, a line is then
 * found by its bytes, eight at a time, and never becomes a string.
 */
public final class KnownLines<T> {
  private static final VarHandle WORD =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long ONES = 0x0101010101010101L;
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  /**
   * The size of the table: plenty for three pegs, and a few megabytes at most when no line recurs.
   */
  private static final int SLOT_BITS = 11;

  /** The current line. A longer one is read as text. */
  private final long[] words = new long[32];

  private final TextInput text;
  private final Memo<T> byText;

  /**
   * The bytes of the known lines, by their hash. A line replaces another in the same slot, which is
   * then found by its text.
   */
  private final long[][] wordsAtSlot = new long[1 << SLOT_BITS][0];

  private final List<@Nullable T> parsed =
      new ArrayList<>(Collections.nCopies(1 << SLOT_BITS, null));

  public KnownLines(TextInput text, Function<String, T> parser) {
    this.text = text;
    this.byText = new Memo<>(parser);
  }

  /** The next line, parsed, or null at the end. */
  public @Nullable T next() throws IOException {
    // Peeking also skips the rest of a CRLF.
    if (text.peek() == TextInput.END) {
      return null;
    }
    byte[] bytes = text.bytes.array();
    int limit = Math.min(text.endOfBytes, text.at + words.length * Long.BYTES) - Long.BYTES;
    long hash = 0;
    for (int at = text.at, count = 0; at <= limit; at += Long.BYTES) {
      long word = (long) WORD.get(bytes, at);
      // The lowest bit set is the top bit of the first line feed. The bytes after that are dropped.
      long lineFeeds = ((word ^ (ONES * '\n')) - ONES) & ~word & (ONES << 7);
      words[count] = word & (lineFeeds ^ (lineFeeds - 1));
      hash = Long.rotateLeft(hash, 23) + words[count++];
      if (lineFeeds != 0) {
        int slot = (int) ((hash * GOLDEN_RATIO) >>> (Long.SIZE - SLOT_BITS));
        return lookUp(slot, count, at + Long.numberOfTrailingZeros(lineFeeds) / Byte.SIZE);
      }
    }
    return parseLine();
  }

  private @Nullable T lookUp(int slot, int count, int lineFeed) throws IOException {
    // For so few words, a loop beats the call that Arrays.equals makes.
    long[] known = wordsAtSlot[slot];
    int same = 0;
    while (same < known.length && known[same] == words[same]) {
      same++;
    }
    if (same == count) {
      text.skipLine(lineFeed);
    } else {
      parsed.set(slot, parseLine());
      // A carriage return may have ended the line sooner.
      wordsAtSlot[slot] = Arrays.copyOf(words, text.at >= lineFeed ? count : 0);
    }
    return parsed.get(slot);
  }

  private T parseLine() throws IOException {
    return byText.parse(requireNonNull(text.readLine()));
  }
}
