package hanoi.formats.rows;

import static hanoi.formats.rows.Members.has;
import static hanoi.formats.rows.Members.member;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** Recognises the messages of a chat, whatever key their speakers go by. */
final class Chat {

  /** Where a message has its words. The first of these that it has counts. */
  private static final List<String> CONTENT_KEYS =
      List.of("content", "parts", "text", "value", "message");

  /**
   * Keys whose values differ between the parts of one message too, and so tell of no second
   * speaker.
   */
  private static final Set<String> PART_KEYS = Set.of("type", "id", "thought");

  private static final Pattern PROMPT_KEY = Pattern.compile("(?i)prompt|question");

  private Chat() {}

  /**
   * Who says a value: nobody if it is no message, and both if that is unclear. A {@code role}
   * settles it. Without one, any member beside the content may name the speaker, as in {@code
   * "sender": "human"} or {@code "type": "ai"}.
   */
  static Set<Speaker> speakers(JsonNode value) {
    if (has(value, "role")) {
      return Set.of(Speaker.named(member(value, "role").asString("")).orElse(Speaker.PROMPTER));
    }
    Set<Speaker> speakers = EnumSet.noneOf(Speaker.class);
    for (JsonNode label : besideContent(value).values()) {
      Speaker.named(label.asString("")).ifPresent(speakers::add);
    }
    return speakers;
  }

  /** A message's words, in whatever form, if it has them under a usual key. */
  static Optional<JsonNode> content(JsonNode message) {
    return contentKey(message).map(key -> member(message, key));
  }

  /** Whether a message has words beside its content, which may be the reply just as well. */
  static boolean hasOtherText(JsonNode message) {
    return besideContent(message).entrySet().stream()
        .anyMatch(
            other -> Members.isFreeText(other.getValue()) && !Topic.anyIsNamedBy(other.getKey()));
  }

  /**
   * Whether these parts may be turns of speakers with unknown names: two of them differ in a label,
   * as {@code "who": "Ann"} and {@code "who": "Bob"} do.
   */
  static boolean mayBeTurns(List<JsonNode> parts) {
    Map<String, JsonNode> firstValues = new HashMap<>();
    for (JsonNode part : parts) {
      for (Map.Entry<String, JsonNode> label : labels(part).entrySet()) {
        JsonNode first = firstValues.putIfAbsent(label.getKey(), label.getValue());
        if (first != null && !first.equals(label.getValue())) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * Whether a value shows a sign of a chat, at any depth: a speaker's name, a key for the prompt,
   * or content with a label. A list of moves shows none.
   */
  static boolean showsInside(JsonNode value) {
    if (value.isString()) {
      return Speaker.named(value.asString()).isPresent();
    }
    for (String key : value.propertyNames()) {
      if (Speaker.named(key).isPresent() || PROMPT_KEY.matcher(key).find()) {
        return true;
      }
    }
    for (JsonNode inner : value) {
      if (showsInside(inner)) {
        return true;
      }
    }
    return hasLabel(value);
  }

  /** Whether an object has a string or a boolean beside its content, which may say who speaks. */
  static boolean hasLabel(JsonNode value) {
    return !labels(value).isEmpty();
  }

  /** The strings and booleans beside an object's content that may say who speaks. */
  private static Map<String, JsonNode> labels(JsonNode value) {
    // A move may have a remark as its content, and then its pegs are no speakers.
    if (!value.isObject() || contentKey(value).isEmpty() || has(value, "to")) {
      return Map.of();
    }
    Map<String, JsonNode> labels = besideContent(value);
    labels.keySet().removeAll(PART_KEYS);
    labels.values().removeIf(label -> !label.isString() && !label.isBoolean());
    return labels;
  }

  /** An object's members but for its content, by their keys in lower case. */
  private static Map<String, JsonNode> besideContent(JsonNode object) {
    Map<String, JsonNode> members = new HashMap<>();
    object.forEachEntry((key, value) -> members.put(key.toLowerCase(Locale.ROOT), value));
    contentKey(object).ifPresent(members::remove);
    return members;
  }

  private static Optional<String> contentKey(JsonNode object) {
    return CONTENT_KEYS.stream().filter(key -> has(object, key)).findFirst();
  }
}
