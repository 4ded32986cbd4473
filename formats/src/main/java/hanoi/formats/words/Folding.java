package hanoi.formats.words;

import java.text.Normalizer;
import org.apache.commons.lang3.StringUtils;

/** Drops the differences between texts that no reader would count. */
public final class Folding {
  /** What {@link #plain} gives for a character that takes no room, such as a byte-order mark. */
  public static final int INVISIBLE = -2;

  private static final int FULL_WIDTH_SHIFT = '！' - '!';

  private Folding() {}

  /**
   * The ASCII character that this one stands for, if any. Unicode's own compatibility mapping goes
   * too far: it would read 2² as 22.
   */
  public static int plain(int c) {
    if (c >= '！' && c <= '～') {
      return c - FULL_WIDTH_SHIFT;
    }
    if (Character.isWhitespace(c) || Character.isSpaceChar(c)) {
      return ' ';
    }
    return switch (c) {
      case '、' -> ',';
      case '。' -> '.';
      case '−' -> '-';
      default -> Character.getType(c) == Character.FORMAT ? INVISIBLE : c;
    };
  }

  /** Each character as {@link #plain(int)} has it, but for tabs, which may part a row's cells. */
  public static String plain(String text) {
    StringBuilder plain = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      int c = text.charAt(i) == '\t' ? '\t' : plain(text.charAt(i));
      if (c != INVISIBLE) {
        plain.append((char) c);
      }
    }
    return plain.toString();
  }

  /**
   * A text that is equal for any two texts that differ only in case, width or the length of their
   * spaces.
   */
  public static String fold(String text) {
    return normal(text, true);
  }

  /** A text with plain characters and single spaces, in which each letter keeps its case. */
  public static String normal(String text) {
    return normal(text, false);
  }

  private static String normal(String text, boolean foldCase) {
    StringBuilder folded = new StringBuilder(text.length());
    for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
      int c = plain(text.codePointAt(at));
      boolean spare = c == ' ' && (folded.isEmpty() || folded.charAt(folded.length() - 1) == ' ');
      if (c != INVISIBLE && !spare) {
        folded.appendCodePoint(foldCase ? Character.toLowerCase(Character.toUpperCase(c)) : c);
      }
    }
    String stripped = folded.toString().stripTrailing();
    return StringUtils.isAsciiPrintable(stripped)
        ? stripped
        : Normalizer.normalize(stripped, Normalizer.Form.NFC);
  }
}
