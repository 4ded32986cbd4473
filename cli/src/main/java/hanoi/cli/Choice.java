package hanoi.cli;

import hanoi.formats.BadInputException;
import hanoi.formats.Words;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;
import picocli.CommandLine.ITypeConverter;

/** Picks a value by its name, in any case. */
public record Choice<T>(String kind, List<T> values) implements ITypeConverter<T> {
  @Override
  public T convert(String name) {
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
  public static String unknown(String kind, String word, Collection<String> names) {
    String typed = StringUtils.left(word, 100).toLowerCase(Locale.ROOT);
    DamerauLevenshteinDistance distance = new DamerauLevenshteinDistance(null);
    String nearest =
        Collections.min(names, Comparator.comparing(name -> distance.apply(typed, name)));
    // A name that shares under half its letters would be a guess, not a correction.
    boolean close = 2 * distance.apply(typed, nearest) <= nearest.replace("-", "").length() + 1;
    return "unknown "
        + kind
        + " "
        + Words.quote(word)
        + (close ? ": did you mean '" + nearest + "'?" : ".");
  }
}
