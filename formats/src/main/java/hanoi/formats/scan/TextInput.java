package hanoi.formats.scan;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.formats.words.Folding;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import org.jspecify.annotations.Nullable;

/**
 * The one place where bytes become text: UTF-8, or UTF-16 after its byte-order mark, with any line
 * ends. Other bytes become U+FFFD. It waits for no more than it is asked for.
 */
public final class TextInput {
  public static final int END = -1;
  public static final int MAX_LINE = 65_536;
  public static final char CTRL_Z = 0x1a;

  public static final String ZERO_BYTE =
      "found a zero byte, as in UTF-16 without a byte-order mark; convert it with iconv -f UTF-16LE -t UTF-8";

  private static final int CHUNK = 1 << 14;

  final ByteBuffer bytes = ByteBuffer.allocate(CHUNK).flip();

  /**
   * The unread characters lie from {@link #at} to {@link #end}. There is room for a look ahead and
   * a new chunk.
   */
  final char[] chars = new char[2 * CHUNK];

  int at;
  int end;

  /** Equals {@link #end} if the chunk is ASCII, so that its bytes can be read directly; else 0. */
  int endOfBytes;

  private final InputStream in;
  private @Nullable CharsetDecoder decoder;
  private boolean exhausted;
  private char previous = '\n';
  private long line = 1;

  public TextInput(InputStream in) {
    this.in = in;
  }

  private boolean readMore() throws IOException {
    CharBuffer text = CharBuffer.wrap(chars, at, end - at).compact();
    int kept = text.position();
    // A terminal would wait again after its end of input.
    while (text.position() == kept && !exhausted) {
      int count = in.read(bytes.compact().array(), bytes.position(), bytes.remaining());
      exhausted = count == END;
      bytes.position(bytes.position() + Math.max(count, 0)).flip();
      if (decoder == null) {
        // A byte-order mark begins with a byte that UTF-8 never has.
        Charset charset = Byte.toUnsignedInt(bytes.array()[0]) >= 0xFE ? UTF_16 : UTF_8;
        decoder = charset.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);
      }
      decoder.decode(bytes, text, exhausted);
    }
    at = 0;
    end = text.position();
    endOfBytes = kept == 0 && end == bytes.position() ? end : 0;
    return end > kept;
  }

  /** The line that the next character is on. */
  public long line() {
    return line;
  }

  public boolean atLineStart() {
    return previous == '\n' || previous == '\r';
  }

  /** The next character as it stands, but every line end is {@code \n}. */
  public int peekRaw() throws IOException {
    while (at < end || readMore()) {
      if (chars[at] != '\n' || previous != '\r') {
        return chars[at] == '\r' ? '\n' : chars[at];
      }
      previous = chars[at++];
    }
    return END;
  }

  public int readRaw() throws IOException {
    return take(peekRaw());
  }

  /** The next character, as {@link Folding#plain} has it. */
  public int peek() throws IOException {
    return at < end && chars[at] >= ' ' && chars[at] < 0x7f ? chars[at] : peekCarefully();
  }

  private int peekCarefully() throws IOException {
    int c = peekRaw();
    for (; c > 0x7f && Folding.plain(c) == Folding.INVISIBLE; c = peekRaw()) {
      take(c);
    }
    return switch (c) {
      case END, '\n', '\t' -> c;
      case 0 -> throw new BadLine(line, ZERO_BYTE);
      case CTRL_Z -> endAtCtrlZ();
      default -> Folding.plain(c);
    };
  }

  private int endAtCtrlZ() throws IOException {
    long marked = line;
    while (isBlank(peekRaw())) {
      readRaw();
    }
    if (peekRaw() != END) {
      throw new BadLine(marked, "text follows Ctrl-Z, which marks the end of a file");
    }
    return END;
  }

  public int read() throws IOException {
    return take(peek());
  }

  private int take(int c) {
    if (c != END) {
      previous = chars[at++];
      line += c == '\n' ? 1 : 0;
    }
    return c;
  }

  /** Whether a raw character is a space, a line end, or one that takes no room. */
  public static boolean isBlank(int c) {
    return c != END
        && (Folding.plain(c) == ' ' || Folding.plain(c) == Folding.INVISIBLE || c == CTRL_Z);
  }

  /** Reads the character that {@link #peek} gave, and peeks at the next. */
  int advance(int peeked) throws IOException {
    take(peeked);
    return peek();
  }

  /** Whether the character that {@link #peek} gave is one that a locale puts between thousands. */
  boolean isGroupMark(int peeked) {
    return peeked == ','
        || (peeked == ' ' && chars[at] != ' ' && "\u00a0\u2009\u202f".indexOf(chars[at]) >= 0);
  }

  /** The rest of the line, or null at the end. */
  public @Nullable String readLine() throws IOException {
    if (peek() == END) {
      return null;
    }
    StringBuilder text = new StringBuilder();
    for (int c = read(); c != '\n' && c != END; c = read()) {
      if (text.append((char) c).length() > MAX_LINE) {
        throw BadLine.tooLong(line, text, MAX_LINE);
      }
    }
    // In UTF-16 without a mark, half of a letter may have passed for the first line end.
    if (line == 2 && peekRaw() == 0) {
      throw new BadLine(line, ZERO_BYTE);
    }
    return text.toString();
  }

  /** The next {@code count} characters as they stand, or all that are left. They stay unread. */
  public String ahead(int count) throws IOException {
    boolean more = true;
    while (end - at < count && more) {
      more = readMore();
    }
    return new String(chars, at, Math.min(count, end - at));
  }

  /** Skips to the end of a line whose line feed or carriage return is at this index. */
  void skipLine(int lineEnd) {
    at = lineEnd;
    take('\n');
  }
}
