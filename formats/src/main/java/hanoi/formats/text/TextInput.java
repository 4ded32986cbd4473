package hanoi.formats.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.CodingErrorAction;
import org.jspecify.annotations.Nullable;

/**
 * The one decoding layer: UTF-8 or UTF-16 in, with any line ends, and clean characters out. It
 * reads no further than it must, and reports bad bytes only after all the text before them is used.
 */
public final class TextInput {
  public static final int END = -1;
  public static final int MAX_LINE = 65_536;
  public static final char CTRL_Z = 0x1a;

  private static final int BUFFER_SIZE = 1 << 15;

  private final InputStream in;
  private final ByteBuffer bytes = ByteBuffer.allocate(BUFFER_SIZE).flip();
  private final char[] chars = new char[BUFFER_SIZE];
  private @Nullable CharsetDecoder decoder;
  private CodingErrorAction onBadBytes = CodingErrorAction.REPORT;
  private long bytesRead;

  /** Where the bytes of the decoded characters begin, if each is one byte; or else -1. */
  private int asciiOffset = -1;

  private int at;
  private int end;
  private boolean exhausted;
  private boolean afterCarriageReturn;
  private long line = 1;

  public TextInput(InputStream in) {
    this.in = in;
  }

  /**
   * Reads bytes that are not UTF-8 as U+FFFD: where the words do not matter, nor do their letters.
   */
  public static TextInput ofAnyEncoding(InputStream in) {
    TextInput text = new TextInput(in);
    text.onBadBytes = CodingErrorAction.REPLACE;
    return text;
  }

  public long bytesRead() {
    return bytesRead;
  }

  /** The line that the next character is on. */
  public long line() {
    return line;
  }

  /** The next character, as {@link Folding#plain} has it; every line end is {@code \n}. */
  public int peek() throws IOException {
    return at < end && isPlain(chars[at]) ? chars[at] : peekCarefully();
  }

  private boolean isPlain(char c) {
    return (c >= ' ' && c < 0x7f) || (c == '\n' && !afterCarriageReturn);
  }

  private int peekCarefully() throws IOException {
    for (; at < end || decodeMore(); at++) {
      char c = chars[at];
      boolean secondHalfOfCrLf = afterCarriageReturn && c == '\n';
      afterCarriageReturn = false;
      int meaning = secondHalfOfCrLf ? Folding.INVISIBLE : meaningOf(c);
      if (meaning != Folding.INVISIBLE) {
        return meaning;
      }
    }
    return END;
  }

  /** Whether the next character is one that some locale puts between thousands. */
  boolean atGroupMark() throws IOException {
    int c = peek();
    return c == ',' || (c == ' ' && "\u00a0\u2009\u202f".indexOf(chars[at]) >= 0);
  }

  public int read() throws IOException {
    int c = peek();
    if (c != END) {
      afterCarriageReturn = chars[at++] == '\r';
      line += c == '\n' ? 1 : 0;
    }
    return c;
  }

  /** Hands on as many of the next characters as are printable ASCII and at hand, in one write. */
  public void transferPrintable(Writer out) throws IOException {
    int start = at;
    while (at < end && chars[at] >= ' ' && chars[at] < 0x7f) {
      at++;
      afterCarriageReturn = false;
    }
    out.write(chars, start, at - start);
  }

  /** The next character as it stands, for a parser with rules of its own. */
  public int peekRaw() throws IOException {
    return at < end || decodeMore() ? chars[at] : END;
  }

  public int readRaw() throws IOException {
    int c = peekRaw();
    if (c != END) {
      at++;
      line += c == '\r' || (c == '\n' && !afterCarriageReturn) ? 1 : 0;
      afterCarriageReturn = c == '\r';
    }
    return c;
  }

  /** Whether a raw character is a space, a line end, or one that takes no room. */
  public static boolean isBlank(int c) {
    return c != END
        && (Folding.plain(c) == ' ' || Folding.plain(c) == Folding.INVISIBLE || c == CTRL_Z);
  }

  /**
   * The rest of the line, or null at the end. Its characters may still need {@link Folding#fold}.
   */
  public @Nullable String readLine() throws IOException {
    if (peek() == END) {
      return null;
    }
    int start = at;
    int stop = start;
    while (stop < end && chars[stop] >= ' ') {
      stop++;
    }
    at = stop;
    afterCarriageReturn = false;
    String head = new String(chars, start, stop - start);
    int c = read();
    if (c == '\n') {
      return head;
    }
    StringBuilder whole = new StringBuilder(head);
    for (; c != '\n' && c != END; c = read()) {
      if (whole.append((char) c).length() > MAX_LINE) {
        throw BadLine.tooLong(line, whole, MAX_LINE);
      }
    }
    return whole.toString();
  }

  /** Holds the next characters as bytes from {@link #asciiStart} to {@link #asciiEnd}. */
  byte[] undecoded() {
    return bytes.array();
  }

  int asciiStart() {
    return asciiOffset + at;
  }

  /** The same as the start, unless those characters are ASCII. */
  int asciiEnd() {
    return asciiOffset + (asciiOffset < 0 ? at : end);
  }

  /** Passes a line of so many characters, with its line feed. */
  void skipLine(int length) {
    at += length;
    line++;
    afterCarriageReturn = false;
  }

  private int meaningOf(char c) throws IOException {
    return switch (c) {
      case '\n', '\r' -> '\n';
      case '\t' -> '\t';
      case 0 -> throw notText("a zero byte");
      case CTRL_Z -> endAtCtrlZ();
      default -> Folding.plain(c);
    };
  }

  private int endAtCtrlZ() throws IOException {
    for (; at < end || decodeMore(); at++) {
      if (chars[at] != CTRL_Z && Folding.plain(chars[at]) != ' ') {
        throw new BadLine(line, "text follows Ctrl-Z, which marks the end of a file");
      }
    }
    return END;
  }

  private boolean decodeMore() throws IOException {
    if (decoder == null) {
      decoder = sniffEncoding().newDecoder().onMalformedInput(onBadBytes);
    }
    CharBuffer decoded = CharBuffer.wrap(chars);
    CoderResult result;
    int start;
    do {
      start = bytes.position();
      result = decoder.decode(bytes, decoded, false);
    } while (decoded.position() == 0 && !result.isError() && readMore());
    at = 0;
    end = decoded.position();
    asciiOffset =
        bytes.position() - start == end && onBadBytes.equals(CodingErrorAction.REPORT) ? start : -1;
    if (end == 0 && bytes.hasRemaining() && onBadBytes.equals(CodingErrorAction.REPORT)) {
      throw notText("the byte 0x%02X".formatted(bytes.get(bytes.position())));
    }
    return end > 0;
  }

  private Charset sniffEncoding() throws IOException {
    boolean more;
    do {
      more = readMore();
    } while (more && !Encoding.isClear(bytes.array(), bytes.limit()));
    return Encoding.of(bytes.array(), bytes.limit());
  }

  private boolean readMore() throws IOException {
    // A terminal would wait again after its end of input.
    if (!exhausted) {
      bytes.compact();
      int count = in.read(bytes.array(), bytes.position(), bytes.remaining());
      exhausted = count < 0;
      bytesRead += Math.max(count, 0);
      bytes.position(bytes.position() + Math.max(count, 0)).flip();
    }
    return !exhausted;
  }

  private BadLine notText(String found) {
    return BadLine.misworded(
        line,
        "expected text in the UTF-8 or UTF-16 encoding, found "
            + found
            + "; save the file as UTF-8");
  }
}
