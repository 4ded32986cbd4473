package hanoi.cli.args;

import com.google.errorprone.annotations.FormatMethod;
import hanoi.cli.io.Failure;
import hanoi.formats.text.BadInputException;
import hanoi.formats.words.Words;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.function.FailableSupplier;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Refuses what a user has typed, in a message that names the cause. */
public final class Refusals {
  /** The number of letters of a word that are held against the known names. */
  private static final int MOST_LETTERS_COMPARED = 100;

  private Refusals() {}

  /** Refuses the input for this reason, unless something holds. */
  @FormatMethod
  public static void require(boolean holds, String reason, Object... values) {
    if (!holds) {
      throw new BadInputException(reason.formatted(values));
    }
  }

  /** Takes a step, and puts the name of a flag or a file before its refusal. */
  public static <T, E extends Exception> T naming(Object name, FailableSupplier<T, E> step)
      throws E {
    try {
      return step.get();
    } catch (BadInputException e) {
      throw new BadInputException(name + ": " + Failure.reason(e));
    }
  }

  /** A sentence which says that a word is none of the names, and which of them is near. */
  public static String unknown(String noun, String word, List<String> names) {
    String typed = StringUtils.left(word, MOST_LETTERS_COMPARED).toLowerCase(Locale.ROOT);
    DamerauLevenshteinDistance distance = new DamerauLevenshteinDistance(null);
    String nearest =
        Collections.min(names, Comparator.comparing(name -> distance.apply(typed, name)));
    // A name that shares under half its letters would be a guess, not a correction.
    boolean close = 2 * distance.apply(typed, nearest) <= nearest.replace("-", "").length() + 1;
    String question = close ? ": did you mean '" + nearest + "'?" : ".";
    return "unknown " + noun + " " + Words.quote(word) + question;
  }
}
