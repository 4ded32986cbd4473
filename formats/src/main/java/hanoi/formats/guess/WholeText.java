package hanoi.formats.guess;

import hanoi.formats.scan.BadLine;
import hanoi.formats.scan.TextInput;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Reads a text whole, for a reader that must see its end before it can judge its beginning. */
final class WholeText {
  /**
   * The largest answer, which is enough for twenty disks. Two copies, at two bytes a character,
   * still fit the heap.
   */
  private static final int MAX_BYTES = 64_000_000;

  /** About how many characters the filter gets at a time, so that it makes no third copy. */
  private static final int PIECE = 1 << 16;

  /** A terminal's escape sequence, which may break off before its letter. */
  private static final Pattern COLOUR = Pattern.compile("\\e\\[[\\d;?]*+\\p{Alpha}?");

  private WholeText() {}

  /**
   * Plain characters without colour codes. The filter gets them in pieces, of whole lines if it
   * can.
   */
  static String read(InputStream in, UnaryOperator<String> filter) throws IOException {
    return String.join("", pieces(in.readNBytes(MAX_BYTES + 1), filter));
  }

  private static List<String> pieces(byte[] bytes, UnaryOperator<String> filter)
      throws IOException {
    if (bytes.length > MAX_BYTES) {
      throw BadLine.ofWhole("guessing reads at most " + MAX_BYTES / 1_000_000 + " MB");
    }
    TextInput text = new TextInput(new ByteArrayInputStream(bytes));
    List<String> pieces = new ArrayList<>();
    StringBuilder piece = new StringBuilder();
    for (int c = text.read(); c != TextInput.END; c = text.read()) {
      piece.append((char) c);
      boolean full = piece.length() > PIECE && c == '\n';
      boolean overfull = piece.length() > 2 * PIECE;
      if (full || overfull || text.peek() == TextInput.END) {
        pieces.add(filter.apply(COLOUR.matcher(piece.toString()).replaceAll("")));
        piece.setLength(0);
      }
    }
    return pieces;
  }
}
