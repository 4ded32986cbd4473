package hanoi.formats.rows;

import static hanoi.formats.rows.Members.has;
import static hanoi.formats.rows.Members.member;
import static java.util.stream.Collectors.joining;

import hanoi.formats.scan.BadLine;
import hanoi.formats.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * Finds the text of an answer, in whatever JSON value holds it.
 *
 * @param name what a message calls the answer
 */
public record AnswerText(String name) {
  private static final Pattern NO_REPLY =
      Pattern.compile("(?i)think|thought|reason|prompt|question|example");
  private static final Set<String> TEXT_TYPES = Set.of("", "text", "output_text");
  private static final Pattern SILENT_TYPES =
      Pattern.compile("(?i)think|thought|reason|tool|function|refusal|input");
  private static final int MOST_KEYS = 10;

  /**
   * What the model has said in a value, or null if it has said nothing.
   *
   * @throws BadLine if it is unclear what it has said
   */
  public @Nullable String of(JsonNode value) {
    if (value.isArray()) {
      return ofList(value);
    }
    if (value.isObject()) {
      return ofObject(value);
    }
    return value.isNull() || value.isMissingNode() ? null : value.asString();
  }

  private @Nullable String ofList(JsonNode list) {
    JsonNode last = list.path(list.size() - 1);
    if (list.valueStream().anyMatch(AnswerText::isMessage)) {
      if (!isMessage(last) && Chat.hasLabel(last)) {
        throw unclearChat();
      }
      return of(last);
    }
    if (!list.isEmpty() && list.valueStream().allMatch(AnswerText::isPart)) {
      return ofParts(list);
    }
    // One move alone is still a list of moves.
    boolean wrapped =
        last.valueStream().anyMatch(JsonNode::isContainer) || (last.isArray() && last.size() == 1);
    if (list.size() == 1 && wrapped) {
      return of(last);
    }
    if (Chat.showsInside(list)) {
      throw unclearChat();
    }
    return list.toString();
  }

  private @Nullable String ofObject(JsonNode object) {
    // Thinking is no reply, even if it is labelled as the model's.
    if (!has(object, "role") && isSilent(object)) {
      return null;
    }
    if (isMessage(object)) {
      return ofMessage(object);
    }
    if (!has(object, "type")) {
      return ofOnlyMember(object);
    }
    if (isText(object) || typeOf(object).equals("message")) {
      return ofPart(object);
    }
    throw unclearObject(object);
  }

  private static boolean isMessage(JsonNode value) {
    return value.isObject() && !Chat.speakers(value).isEmpty();
  }

  private @Nullable String ofMessage(JsonNode message) {
    Set<Speaker> speakers = Chat.speakers(message);
    if (!speakers.contains(Speaker.MODEL)) {
      return null;
    }
    Optional<JsonNode> content = Chat.content(message);
    // Without a role, only one word says that this is a message, so the rest must be plain.
    if (!has(message, "role")
        && (speakers.size() > 1 || content.isEmpty() || Chat.hasOtherText(message))) {
      throw unclearObject(message);
    }
    return content.map(this::of).orElse(null);
  }

  private static boolean isPart(JsonNode item) {
    return item.isString() || has(item, "type") || has(item, "text");
  }

  private @Nullable String ofParts(JsonNode list) {
    List<JsonNode> parts = list.valueStream().filter(AnswerText::isText).toList();
    if (Chat.mayBeTurns(parts)) {
      throw unclearChat();
    }
    List<String> texts = new ArrayList<>();
    for (JsonNode part : parts) {
      String text = part.isString() ? part.asString() : ofPart(part);
      if (text != null) {
        texts.add(text);
      }
    }
    return StringUtils.defaultIfEmpty(String.join("\n", texts), null);
  }

  /** The words of an object that names no speaker. Outside {@code text}, they must stand alone. */
  private @Nullable String ofPart(JsonNode part) {
    if (has(part, "text") && isText(part)) {
      return of(member(part, "text"));
    }
    if (Chat.hasLabel(part)) {
      throw unclearObject(part);
    }
    return Chat.content(part).map(this::of).orElse(null);
  }

  /** Whether an object is thinking, a tool's call or the like. */
  private static boolean isSilent(JsonNode object) {
    return isThought(object) || SILENT_TYPES.matcher(typeOf(object)).find();
  }

  /** Whether a part of a message is meant for its reader, as thinking and tool calls are not. */
  private static boolean isText(JsonNode part) {
    return TEXT_TYPES.contains(typeOf(part)) && !isThought(part);
  }

  private static boolean isThought(JsonNode part) {
    return member(part, "thought").asBoolean(false);
  }

  private static String typeOf(JsonNode part) {
    return member(part, "type").asString("");
  }

  private @Nullable String ofOnlyMember(JsonNode object) {
    List<String> keys = new ArrayList<>(object.propertyNames());
    keys.removeIf(key -> !object.get(key).isString() && !object.get(key).isContainer());
    keys.removeIf(
        key -> has(object, "text") && object.get(key).isContainer() && object.get(key).isEmpty());
    if (keys.size() != 1) {
      throw unclearObject(object);
    }
    String key = keys.get(0);
    if (NO_REPLY.matcher(key).find() || Speaker.named(key).equals(Optional.of(Speaker.PROMPTER))) {
      return null;
    }
    return of(object.get(key));
  }

  private BadLine unclearObject(JsonNode object) {
    String keys =
        object.propertyNames().stream().limit(MOST_KEYS).map(Words::quote).collect(joining(", "));
    return BadLine.inField("answer", name + " is an object with the keys " + keys);
  }

  private BadLine unclearChat() {
    String reason = " may be a chat, and it is unclear which of its texts is the model's";
    return BadLine.inField("answer", name + reason);
  }
}
