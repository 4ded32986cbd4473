package hanoi.formats.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.apache.commons.lang3.StringUtils;

/**
 * A long text in memory, compressed a page at a time, so that any part of it can be read again.
 * Moves repeat so much that twenty disks take a few megabytes at most.
 */
public final class PackedText extends Writer implements CharSequence {

  private static final int MAX_BYTES = 16_000_000;

  /** In characters, each of which takes up to three of the 65,535 bytes that writeUTF allows. */
  private static final int PAGE = 1 << 14;

  /** Knows which ASCII characters it has, so that a search can pass it unopened. */
  private record Page(ByteBuffer packed, BitSet ascii, int linesBefore) {}

  private static final int ASCII = 128;

  private final List<Page> pages = new ArrayList<>();
  private final StringBuilder last = new StringBuilder();
  private int linesBeforeLast;
  private int packedBytes;
  private int openNumber = -1;
  private String open = "";

  public PackedText() {}

  @Override
  public void write(int c) throws IOException {
    if (last.append((char) c).length() == PAGE) {
      pack();
    }
  }

  @Override
  public void write(char[] chars, int offset, int length) throws IOException {
    for (int done = 0; done < length; ) {
      int fitting = Math.min(length - done, PAGE - last.length());
      if (last.append(chars, offset + done, fitting).length() == PAGE) {
        pack();
      }
      done += fitting;
    }
  }

  private void pack() throws IOException {
    String text = last.toString();
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    Deflater deflater = new Deflater(Deflater.BEST_SPEED);
    try (DataOutputStream out = new DataOutputStream(new DeflaterOutputStream(packed, deflater))) {
      out.writeUTF(text);
    } finally {
      deflater.end();
    }
    packedBytes += packed.size();
    if (packedBytes > MAX_BYTES || pages.size() == Integer.MAX_VALUE / PAGE - 1) {
      throw new BadLine(
          0, "the answer takes more than " + MAX_BYTES / 1_000_000 + " MB even when compressed");
    }
    boolean[] present = new boolean[ASCII];
    for (int i = 0; i < PAGE; i++) {
      present[text.charAt(i) % ASCII] = true;
    }
    BitSet ascii = new BitSet(ASCII);
    IntStream.range(0, ASCII).filter(c -> present[c]).forEach(ascii::set);
    pages.add(new Page(ByteBuffer.wrap(packed.toByteArray()), ascii, linesBeforeLast));
    linesBeforeLast += StringUtils.countMatches(text, '\n');
    last.setLength(0);
    openNumber = -1;
  }

  @Override
  public void flush() {}

  @Override
  public void close() {}

  @Override
  public int length() {
    return pages.size() * PAGE + last.length();
  }

  @Override
  public char charAt(int index) {
    return page(index / PAGE).charAt(index % PAGE);
  }

  @Override
  public String toString() {
    return subSequence(0, length());
  }

  @Override
  public String subSequence(int start, int end) {
    int stop = Math.min(end, (start / PAGE + 1) * PAGE);
    String head = page(start / PAGE).substring(start % PAGE, start % PAGE + stop - start);
    return stop == end ? head : head + subSequence(stop, end);
  }

  /** Where an ASCII character next stands, or {@code end} if it does not before that. */
  public int indexOf(char c, int start, int end) {
    for (int at = start; at < end; at += PAGE - at % PAGE) {
      boolean mayHold = at / PAGE == pages.size() || pages.get(at / PAGE).ascii().get(c);
      int found = mayHold ? page(at / PAGE).indexOf(c, at % PAGE) : -1;
      if (found >= 0) {
        return Math.min(end, at - at % PAGE + found);
      }
    }
    return end;
  }

  /** The number of the line that a character is on. */
  public int lineAt(int index) {
    int number = index / PAGE;
    return 1
        + (number < pages.size() ? pages.get(number).linesBefore() : linesBeforeLast)
        + StringUtils.countMatches(page(number).substring(0, index % PAGE), '\n');
  }

  private String page(int number) {
    if (number != openNumber) {
      open = number == pages.size() ? last.toString() : unpack(pages.get(number).packed().array());
      openNumber = number;
    }
    return open;
  }

  private static String unpack(byte[] packed) {
    try (DataInputStream in =
        new DataInputStream(new InflaterInputStream(new ByteArrayInputStream(packed)))) {
      return in.readUTF();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The text in UTF-8. It can be read only once, and frees its pages as it goes. */
  public InputStream drain() {
    return new InputStream() {
      private InputStream bytes = InputStream.nullInputStream();
      private int at;

      @Override
      public int read() throws IOException {
        return current().read();
      }

      @Override
      public int read(byte[] into, int offset, int length) throws IOException {
        return current().read(into, offset, length);
      }

      private InputStream current() throws IOException {
        if (bytes.available() == 0 && at < length()) {
          int number = at / PAGE;
          int end = Math.min(length(), (number + 1) * PAGE);
          // The halves of a surrogate pair must be encoded together.
          end += end < length() && Character.isHighSurrogate(charAt(end - 1)) ? 1 : 0;
          bytes = new ByteArrayInputStream(subSequence(at, end).getBytes(UTF_8));
          at = end;
          if (number < pages.size()) {
            pages.set(number, new Page(ByteBuffer.allocate(0), new BitSet(), 0));
          }
        }
        return bytes;
      }
    };
  }
}
