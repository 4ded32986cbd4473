package hanoi.cli;

import com.google.errorprone.annotations.FormatMethod;
import hanoi.cli.io.Failure;
import hanoi.formats.text.BadInputException;
import hanoi.formats.text.Words;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.function.FailableSupplier;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;
import org.jspecify.annotations.Nullable;

/** Reads the values of flags. */
final class Values {
  private static final String OUT_OF_RANGE = "expected %s to %s %s, found %s";

  private Values() {}

  /** Refuses the input for this reason, unless something holds. */
  @FormatMethod
  static void require(boolean holds, String reason, @Nullable Object... values) {
    if (!holds) {
      throw new BadInputException(reason.formatted(values));
    }
  }

  /** Takes a step, and puts a name before its refusal. */
  static <T, E extends Exception> T naming(String name, FailableSupplier<T, E> step) throws E {
    try {
      return step.get();
    } catch (BadInputException e) {
      throw new BadInputException(name + ": " + Failure.reason(e));
    }
  }

  static int number(String word, int least, int most, String noun) {
    int value = NumberUtils.toInt(word.strip(), least - 1);
    require(value >= least && value <= most, OUT_OF_RANGE, least, most, noun, Words.quote(word));
    return value;
  }

  /** The numbers of {@code A..B}, or the one of {@code N}. */
  static IntStream range(String word, int least, int most, String noun) {
    String[] ends = word.split("\\.\\.", 2);
    int first = number(ends[0], least, most, noun);
    return IntStream.rangeClosed(first, number(ends[ends.length - 1], first, most, noun));
  }

  static double decimal(String word, Number least, Number most, String noun) {
    double value = NumberUtils.toDouble(word, Double.NaN);
    boolean fits = value >= least.doubleValue() && value <= most.doubleValue();
    require(fits, OUT_OF_RANGE, least, most, noun, Words.quote(word));
    return value;
  }

  /** Picks a value by its name, in any case. */
  static <T> T choice(String kind, List<T> values, String name) {
    for (T value : values) {
      if (value.toString().equalsIgnoreCase(name)) {
        return value;
      }
    }
    List<String> names = values.stream().map(Object::toString).toList();
    throw new BadInputException(
        unknown(kind, name, names) + " Choose from " + String.join(", ", names) + ".");
  }

  /** Says that a word is none of the names, and which of them is near. */
  static String unknown(String kind, String word, List<String> names) {
    String typed = StringUtils.left(word, 100).toLowerCase(Locale.ROOT);
    DamerauLevenshteinDistance distance = new DamerauLevenshteinDistance(null);
    String nearest =
        Collections.min(names, Comparator.comparing(name -> distance.apply(typed, name)));
    // A name that shares under half its letters would be a guess, not a correction.
    boolean close = 2 * distance.apply(typed, nearest) <= nearest.replace("-", "").length() + 1;
    String question = close ? ": did you mean '" + nearest + "'?" : ".";
    return "unknown " + kind + " " + Words.quote(word) + question;
  }
}
