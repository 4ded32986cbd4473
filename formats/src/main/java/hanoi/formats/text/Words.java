package hanoi.formats.text;

import java.math.BigInteger;
import java.util.Optional;
import org.apache.commons.lang3.CharUtils;
import org.apache.commons.lang3.StringUtils;

/** How the words and numbers that people write are read and quoted back. */
public final class Words {

  private static final int MAX_QUOTED = 48;

  private Words() {}

  /** The value of a sign and decimal digits, such as {@code 3}, {@code +3} or {@code 03}. */
  public static Optional<BigInteger> number(String word) {
    int start = word.startsWith("+") || word.startsWith("-") ? 1 : 0;
    int end = start;
    while (end < word.length() && CharUtils.isAsciiNumeric(word.charAt(end))) {
      end++;
    }
    return end > start && end == word.length()
        ? Optional.of(new BigInteger(word))
        : Optional.empty();
  }

  /** Untrusted text, fit for a message: shortened, escaped and in quotes. */
  public static String quote(String text) {
    return "'" + escape(StringUtils.abbreviate(text, MAX_QUOTED)) + "'";
  }

  /** Spells out every character that could steer a terminal or hide from a reader. */
  public static String escape(String text) {
    StringBuilder escaped = new StringBuilder();
    text.codePoints()
        .forEach(
            c -> {
              switch (Character.getType(c)) {
                case Character.CONTROL,
                    Character.FORMAT,
                    Character.SURROGATE,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR ->
                    Character.toString(c)
                        .chars()
                        .forEach(unit -> escaped.append("\\u%04x".formatted(unit)));
                default -> escaped.appendCodePoint(c);
              }
            });
    return escaped.toString();
  }
}
