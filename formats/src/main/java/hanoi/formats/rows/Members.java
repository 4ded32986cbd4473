package hanoi.formats.rows;

import hanoi.formats.scan.BadLine;
import hanoi.formats.words.Words;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** Looks into the JSON values of a row. */
public final class Members {
  private Members() {}

  /**
   * The member with this key in any letter case, or the missing node. A key of exactly this name
   * wins.
   *
   * @throws BadLine if several keys fit, and none exactly
   */
  public static JsonNode member(JsonNode object, String key) {
    if (object.has(key)) {
      return object.get(key);
    }
    JsonNode found = MissingNode.getInstance();
    for (Map.Entry<String, JsonNode> member : object.properties()) {
      if (member.getKey().equalsIgnoreCase(key)) {
        if (!found.isMissingNode()) {
          throw BadLine.ofWhole(Words.quote(key) + " is given twice, in different letter cases");
        }
        found = member.getValue();
      }
    }
    return found;
  }

  /** Whether there is a member with this key, in any letter case. */
  static boolean has(JsonNode object, String key) {
    return !member(object, key).isMissingNode();
  }

  /** Whether a value is a string with a space or a line break, as a reply is and a label is not. */
  static boolean isFreeText(JsonNode value) {
    return value.isString()
        && value
            .asString()
            .chars()
            .anyMatch(c -> Character.isWhitespace(c) || Character.isSpaceChar(c));
  }
}
