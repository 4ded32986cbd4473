package hanoi.formats.text;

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
 * The line table in reverse: an answer is the same few lines over and over, so each is parsed once.
 * In ASCII, a line is found and looked up by its bytes, eight at a time, and never becomes a
 * string.
 */
public final class KnownLines<T> {
  private static final VarHandle WORD =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long ONES = 0x0101010101010101L;
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;
  private static final int MAX_LENGTH = 256;
  private static final int SLOT_BITS = 13;

  private static final class Entry<T> {
    final long[] words;
    final T parsed;

    Entry(long[] words, T parsed) {
      this.words = words;
      this.parsed = parsed;
    }
  }

  /** The line in hand. */
  private final long[] words = new long[MAX_LENGTH / Long.BYTES];

  private final TextInput text;
  private final Memo<T> byText;

  /** Lines that share a slot drive each other out, and are then found by their text. */
  private final List<@Nullable Entry<T>> byBytes =
      new ArrayList<>(Collections.nCopies(1 << SLOT_BITS, null));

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
    byte[] bytes = text.undecoded();
    int start = text.asciiStart();
    int limit = Math.min(text.asciiEnd(), start + MAX_LENGTH) - Long.BYTES;
    long hash = 0;
    for (int at = start, count = 0; at <= limit; at += Long.BYTES) {
      long word = (long) WORD.get(bytes, at);
      // The lowest bit set is the top bit of the first line feed. The bytes after that are dropped.
      long lineFeeds = ((word ^ (ONES * '\n')) - ONES) & ~word & (ONES << 7);
      word &= lineFeeds ^ (lineFeeds - 1);
      words[count++] = word;
      hash = Long.rotateLeft(hash, 23) + word;
      if (lineFeeds != 0) {
        int slot = (int) ((hash * GOLDEN_RATIO) >>> (Long.SIZE - SLOT_BITS));
        int end = at + Long.numberOfTrailingZeros(lineFeeds) / Byte.SIZE + 1;
        Entry<T> entry = byBytes.get(slot);
        if (entry == null || !isInHand(entry.words, count)) {
          return learn(slot, count, Arrays.copyOfRange(bytes, start, end));
        }
        text.skipLine(end - start);
        return entry.parsed;
      }
    }
    return readPlainly();
  }

  private boolean isInHand(long[] known, int count) {
    // For so few words, a loop beats the call that Arrays.equals makes.
    int same = 0;
    while (same < known.length && known[same] == words[same]) {
      same++;
    }
    return same == count;
  }

  private @Nullable T learn(int slot, int count, byte[] line) throws IOException {
    T parsed = readPlainly();
    if (parsed != null && isOnePlainLine(line)) {
      byBytes.set(slot, new Entry<>(Arrays.copyOf(words, count), parsed));
    }
    return parsed;
  }

  /** Whether it has no control character but tabs and its line end. */
  private static boolean isOnePlainLine(byte[] line) {
    for (int i = 0; i < line.length - 1; i++) {
      if (line[i] < ' ' && line[i] != '\t' && !(line[i] == '\r' && i == line.length - 2)) {
        return false;
      }
    }
    return true;
  }

  private @Nullable T readPlainly() throws IOException {
    String written = text.readLine();
    return written == null ? null : byText.parse(written);
  }
}
