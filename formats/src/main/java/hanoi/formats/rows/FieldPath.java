package hanoi.formats.rows;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The way to a field of a row, as in jq: {@code response.choices[0].text}.
 *
 * @param steps keys, which are strings, and places in a list, which count from the end if negative
 */
public record FieldPath(List<Object> steps) {

  private static final Pattern STEP =
      Pattern.compile("\\G(?:(?:^|\\.)([^.\\[\\]]+)|\\[(-?\\d{1,9})])");

  /** The ways that a text may mean, the likelier first: a key of exactly that name, and a path. */
  public static List<FieldPath> meanings(String text) {
    List<Object> steps = new ArrayList<>();
    int end = 0;
    for (Matcher step = STEP.matcher(text); step.find(); end = step.end()) {
      steps.add(step.group(1) == null ? Integer.valueOf(step.group(2)) : step.group(1));
    }
    FieldPath key = new FieldPath(List.of(text));
    return end < text.length() || steps.isEmpty() || steps.equals(key.steps)
        ? List.of(key)
        : List.of(key, new FieldPath(steps));
  }

  /** Whether one of the two lies within the other, so that a stream cannot be read for both. */
  public boolean overlaps(FieldPath other) {
    int shared = Math.min(steps.size(), other.steps.size());
    return steps.subList(0, shared).equals(other.steps.subList(0, shared));
  }
}
