package hanoi.cli;

import hanoi.cli.io.Failure;
import hanoi.formats.BadInputException;
import hanoi.formats.Words;
import java.util.stream.IntStream;
import org.apache.commons.lang3.math.NumberUtils;

/** Reads the values of flags, and names the flag whose value is refused. */
public final class Flags {
  private Flags() {}

  /** A step that may read or write. */
  public interface Step<T, E extends Exception> {
    T get() throws E;
  }

  public static <T, E extends Exception> T blaming(String flag, Step<T, E> step) throws E {
    try {
      return step.get();
    } catch (BadInputException e) {
      throw refusal(flag, Failure.reason(e));
    }
  }

  public static BadInputException refusal(String flag, String reason) {
    return new BadInputException(flag + ": " + reason);
  }

  public static int number(String flag, String word, int least, int most, String noun) {
    int value = NumberUtils.toInt(word.strip(), least - 1);
    if (value < least || value > most) {
      throw outOfRange(flag, word, least, most, noun);
    }
    return value;
  }

  /** The numbers of {@code A..B}, or the one of {@code N}. */
  public static IntStream range(String flag, String word, int least, int most, String noun) {
    String[] ends = word.split("\\.\\.", 2);
    int first = number(flag, ends[0], least, most, noun);
    return IntStream.rangeClosed(first, number(flag, ends[ends.length - 1], first, most, noun));
  }

  public static double decimal(String flag, String word, Number least, Number most, String noun) {
    double value = NumberUtils.toDouble(word, Double.NaN);
    if (value >= least.doubleValue() && value <= most.doubleValue()) {
      return value;
    }
    throw outOfRange(flag, word, least, most, noun);
  }

  private static BadInputException outOfRange(
      String flag, String word, Number least, Number most, String noun) {
    return refusal(
        flag, "expected " + least + " to " + most + " " + noun + ", found " + Words.quote(word));
  }
}
