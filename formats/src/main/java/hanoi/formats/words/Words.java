package hanoi.formats.words;

import static java.util.stream.Collectors.joining;

import java.math.BigInteger;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** How the words and numbers that people write are read and quoted back. */
public final class Words {

  private static final int MAX_QUOTED = 48;
  private static final Pattern NUMBER = Pattern.compile("[+-]?[0-9]+");
  private static final Pattern UNSAFE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}]");

  private Words() {}

  /** The value of a sign and decimal digits, such as {@code 3}, {@code +3} or {@code 03}. */
  public static Optional<BigInteger> number(String word) {
    return Optional.of(word).filter(NUMBER.asMatchPredicate()).map(BigInteger::new);
  }

  /** Untrusted text, fit for a message: shortened, escaped and in quotes. */
  public static String quote(String text) {
    return "'" + escape(StringUtils.abbreviate(text, MAX_QUOTED)) + "'";
  }

  /** Spells out every character that could steer a terminal or hide from a reader. */
  public static String escape(String text) {
    return UNSAFE
        .matcher(text)
        .replaceAll(c -> c.group().chars().mapToObj("\\\\u%04x"::formatted).collect(joining()));
  }
}
