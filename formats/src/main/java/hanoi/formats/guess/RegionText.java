package hanoi.formats.guess;

import hanoi.formats.text.BadLine;
import hanoi.formats.text.PackedText;
import hanoi.formats.text.TextInput;
import java.io.IOException;
import java.io.InputStream;

/** Keeps an answer's text, decoded and without its colour codes, to be read again and again. */
final class RegionText {

  /** Both are well above what twenty disks need. */
  private static final int MAX_BYTES = 150_000_000;

  private static final int MAX_LINES = 4_000_000;
  private static final int ESCAPE = 0x1b;

  private RegionText() {}

  /** Reads to the end: a later list could be the answer. */
  static RegionSpan read(InputStream in) throws IOException {
    TextInput input = TextInput.ofAnyEncoding(in);
    requireWithinLimits(in.available(), 0);
    PackedText text = new PackedText();
    for (int c = input.read(); c != TextInput.END; c = input.read()) {
      if (c == ESCAPE && input.peek() == '[') {
        skipColour(input);
      } else {
        text.write(c);
        input.transferPrintable(text);
      }
      requireWithinLimits(input.bytesRead(), input.line());
    }
    return new RegionSpan(text, 0, text.length());
  }

  private static void skipColour(TextInput input) throws IOException {
    do {
      input.read();
      requireWithinLimits(input.bytesRead(), input.line());
    } while ("0123456789;?".indexOf(input.peek()) >= 0);
    if (Character.isLetter(input.peek())) {
      input.read();
    }
  }

  private static void requireWithinLimits(long bytes, long lines) {
    if (bytes > MAX_BYTES || lines > MAX_LINES) {
      String limits = MAX_BYTES / 1_000_000 + " MB and " + MAX_LINES + " lines";
      throw new BadLine(0, "guessing reads at most " + limits);
    }
  }
}
