package hanoi.formats.rows;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/**
 * Finds a member of a row that may be the model's reply. Beside one, {@code answer} may be the
 * reference solution, and grading it would give every model full marks.
 */
public final class OtherReply {
  private static final Pattern SOUNDS_LIKE_A_REPLY =
      Pattern.compile("(?i)completion|response|output|prediction|generation|messages|resps");

  /** The values that are the row's own fields. Another member may well hold an equal one. */
  private final Set<JsonNode> fields = Collections.newSetFromMap(new IdentityHashMap<>());

  private OtherReply(List<JsonNode> fields) {
    this.fields.addAll(fields);
  }

  /**
   * The key of the first member that sounds like a reply, or that holds free text and is not named
   * as a {@link Topic}.
   *
   * @param fields the values in the row that are its answer, its id and its puzzle
   */
  public static Optional<String> keyIn(JsonNode row, List<JsonNode> fields) {
    OtherReply search = new OtherReply(fields);
    return row.propertyNames().stream().filter(key -> search.mayBe(key, row.get(key))).findFirst();
  }

  private boolean mayBe(String key, JsonNode value) {
    if (SOUNDS_LIKE_A_REPLY.matcher(key).find()) {
      return !isCount(value);
    }
    return holdsFreeText(value) && !Topic.anyIsNamedBy(key);
  }

  /**
   * Whether a value is a number, as under "output_tokens", and so no reply. NaN is how Python
   * writes a missing one.
   */
  private static boolean isCount(JsonNode value) {
    return value.isNumber() && !value.asString().equals("NaN");
  }

  private boolean holdsFreeText(JsonNode value) {
    if (fields.contains(value)) {
      return false;
    }
    for (JsonNode inner : value) {
      if (holdsFreeText(inner)) {
        return true;
      }
    }
    return Members.isFreeText(value);
  }
}
