package hanoi.formats;

import static hanoi.formats.Members.has;
import static hanoi.formats.Members.member;
import static java.util.stream.Collectors.joining;

import hanoi.formats.text.BadLine;
import hanoi.formats.text.Hint;
import hanoi.formats.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Finds the text of an answer, in whatever JSON value holds it. */
final class AnswerText {
  private static final Pattern MODEL = Pattern.compile("(?i)assistant|model|ai|bot|chatbot");
  private static final Pattern NO_REPLY =
      Pattern.compile("(?i)think|thought|reason|prompt|question|example");
  private static final Set<String> TEXT_TYPES = Set.of("", "text", "output_text");
  private static final int MOST_KEYS = 10;

  private AnswerText() {}

  /**
   * Null if the model has said nothing.
   *
   * @throws BadLine if it is unclear what it has said
   */
  static @Nullable String of(JsonNode value, String name) {
    if (value.isArray()) {
      return ofList(value, name);
    } else if (has(value, "role")) {
      JsonNode content =
          member(value, has(value, "content") ? "content" : has(value, "parts") ? "parts" : "text");
      return MODEL.matcher(member(value, "role").asString("")).matches() ? of(content, name) : null;
    } else if (value.isObject()) {
      return has(value, "type") ? ofPart(value) : ofOnlyMember(value, name);
    }
    return value.isNull() || value.isMissingNode() ? null : value.asString();
  }

  private static @Nullable String ofList(JsonNode list, String name) {
    JsonNode last = list.path(list.size() - 1);
    if (list.valueStream().anyMatch(item -> has(item, "role"))) {
      return of(last, name);
    } else if (!list.isEmpty() && list.valueStream().allMatch(AnswerText::isPart)) {
      Stream<String> texts = list.valueStream().map(AnswerText::ofPart).filter(Objects::nonNull);
      return StringUtils.defaultIfEmpty(texts.collect(joining("\n")), null);
    }
    // One move alone is still a list of moves.
    boolean wrapped =
        last.valueStream().anyMatch(JsonNode::isContainer) || (last.isArray() && last.size() == 1);
    return list.size() == 1 && wrapped ? of(last, name) : list.toString();
  }

  private static boolean isPart(JsonNode item) {
    return item.isString() || has(item, "type") || has(item, "text");
  }

  /** Thinking and tool calls are not text. */
  private static @Nullable String ofPart(JsonNode part) {
    boolean isText = TEXT_TYPES.contains(member(part, "type").asString(""));
    JsonNode text = part.isString() ? part : member(part, "text");
    return isText && text.isString() && !member(part, "thought").asBoolean(false)
        ? text.asString()
        : null;
  }

  private static @Nullable String ofOnlyMember(JsonNode object, String name) {
    List<String> keys = new ArrayList<>(object.propertyNames());
    keys.removeIf(key -> !object.get(key).isString() && !object.get(key).isContainer());
    keys.removeIf(
        key -> has(object, "text") && object.get(key).isContainer() && object.get(key).isEmpty());
    if (keys.size() != 1) {
      String all =
          object.propertyNames().stream().limit(MOST_KEYS).map(Words::quote).collect(joining(", "));
      throw new BadLine(0, name + " is an object with the keys " + all, new Hint.NameKey("answer"));
    }
    return NO_REPLY.matcher(keys.get(0)).find() ? null : of(object.get(keys.get(0)), name);
  }
}
