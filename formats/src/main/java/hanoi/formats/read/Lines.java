package hanoi.formats.read;

import hanoi.formats.scan.KnownLines;
import hanoi.formats.scan.TextInput;
import java.io.IOException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An answer's lines that are not blank, each parsed, with a look at the next two. */
final class Lines {

  /** A line as it stands, as it is matched, and as a move if it is one. */
  record Line(String written, String tidy, @Nullable WrittenMove move) {}

  private final TextInput text;
  private final KnownLines<Line> known;

  private @Nullable Line next;
  private @Nullable Line second;
  private long number;
  private long lastRead;

  Lines(TextInput text, Function<String, Line> parser) {
    this.text = text;
    this.known = new KnownLines<>(text, parser);
  }

  /** The next line, or null at the end. */
  @Nullable Line peek() throws IOException {
    if (next == null) {
      next = second == null ? read() : second;
      second = null;
      number = lastRead;
    }
    return next;
  }

  /** The line after the one that {@link #peek} gave. */
  @Nullable Line peekSecond() throws IOException {
    if (second == null) {
      second = read();
    }
    return second;
  }

  /** Whether a line has been read from the text, and not yet been skipped. */
  boolean hasPeeked() {
    return next != null || second != null;
  }

  void skip() {
    next = null;
  }

  /** The number of the line that {@link #peek} gave. */
  long number() {
    return number;
  }

  private @Nullable Line read() throws IOException {
    Line line;
    do {
      lastRead = text.line();
      line = known.next();
    } while (line != null && line.tidy().isEmpty());
    return line;
  }
}
