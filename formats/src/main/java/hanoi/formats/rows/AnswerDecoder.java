package hanoi.formats.rows;

import static java.util.stream.Collectors.joining;

import hanoi.formats.text.Hint;
import hanoi.formats.text.PackedText;
import hanoi.formats.text.Words;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Finds the text of an answer in whatever JSON value holds it. No escape is left in that text. */
final class AnswerDecoder {

  /** How many keys of an object are kept: to tell a message by, and to name in a fault. */
  private static final int MAX_KEYS = 50;

  private AnswerDecoder() {}

  static FieldValue decode(JsonParser parser) throws IOException {
    return switch (parser.currentToken()) {
      case VALUE_NULL -> FieldValue.NONE;
      case START_ARRAY -> decodeList(parser);
      case START_OBJECT -> decodeObject(parser);
      default -> {
        PackedText text = new PackedText();
        copy(parser, text, "");
        yield FieldValue.of(text);
      }
    };
  }

  /** Strings are lines, of chat messages the last is read, and anything else is a list of moves. */
  private static FieldValue decodeList(JsonParser parser) throws IOException {
    PackedText text = new PackedText();
    boolean lines = parser.nextToken() == JsonToken.VALUE_STRING;
    FieldValue message = null;
    text.write(lines ? "" : "[");
    for (String joint = ""; parser.currentToken() != JsonToken.END_ARRAY; parser.nextToken()) {
      text.write(joint);
      joint = lines ? "\n" : ",";
      message = null;
      if (parser.currentToken() == JsonToken.START_OBJECT) {
        message = copyUnlessMessage(parser, text);
      } else {
        copy(parser, text, lines ? "" : "\"");
      }
    }
    text.write(lines ? "" : "]");
    return message == null ? FieldValue.of(text) : message;
  }

  /** Gives the content of a chat message, or null for another object. */
  private static @Nullable FieldValue copyUnlessMessage(JsonParser parser, Writer text)
      throws IOException {
    List<String> keys = new ArrayList<>();
    FieldValue content = FieldValue.NONE;
    text.write('{');
    for (String joint = ""; nextKey(parser, keys); joint = ",") {
      if (isContent(parser.currentName())) {
        content = decode(parser);
      } else {
        text.write(joint + '"' + parser.currentName() + "\":");
        copy(parser, text, "\"");
      }
    }
    text.write('}');
    return isMessage(keys) ? content : null;
  }

  /**
   * A chat message gives its content, and any other object its only list, or else its only string.
   */
  private static FieldValue decodeObject(JsonParser parser) throws IOException {
    List<String> keys = new ArrayList<>();
    FieldValue content = FieldValue.NONE;
    Map<JsonToken, FieldValue> firstOfKind = new EnumMap<>(JsonToken.class);
    Map<JsonToken, Integer> counts = new EnumMap<>(JsonToken.class);
    while (nextKey(parser, keys)) {
      JsonToken kind = parser.currentToken();
      boolean isContent = isContent(parser.currentName());
      boolean isFirst = counts.merge(kind, 1, Integer::sum) == 1;
      if (isContent || (isFirst && kind != JsonToken.START_OBJECT)) {
        FieldValue value = decode(parser);
        content = isContent ? value : content;
        firstOfKind.putIfAbsent(kind, value);
      } else {
        parser.skipChildren();
      }
    }
    return isMessage(keys)
        ? content
        : Stream.of(JsonToken.START_ARRAY, JsonToken.VALUE_STRING)
            .filter(kind -> counts.getOrDefault(kind, 0) == 1)
            .findFirst()
            .map(firstOfKind::get)
            .orElseGet(() -> ambiguous(keys));
  }

  private static FieldValue ambiguous(List<String> keys) {
    String named = keys.stream().limit(10).map(Words::quote).collect(joining(", "));
    String fault = "is an object without one list or one string, with the keys " + named;
    return new FieldValue(null, fault, new Hint.NameKey("answer"));
  }

  /** Goes to the next value of an object, and tells whether there is one. */
  private static boolean nextKey(JsonParser parser, List<String> keys) {
    if (parser.nextToken() != JsonToken.PROPERTY_NAME) {
      return false;
    }
    if (keys.size() < MAX_KEYS) {
      keys.add(parser.currentName());
    }
    parser.nextToken();
    return true;
  }

  private static boolean isContent(String key) {
    return key.equals("content") || key.equals("text");
  }

  private static boolean isMessage(List<String> keys) {
    return keys.contains("role")
        || (keys.stream().anyMatch(AnswerDecoder::isContent)
            && (keys.contains("type") || keys.size() == 1));
  }

  /** Writes the value at the parser, with this mark around each string. */
  static void copy(JsonParser parser, Writer text, String quote) throws IOException {
    JsonToken token = parser.currentToken();
    if (token == JsonToken.VALUE_STRING || token == JsonToken.PROPERTY_NAME) {
      text.write(quote);
      parser.readString(text);
      text.write(quote);
    } else {
      text.write(parser.getString());
    }
    if (token.isStructStart()) {
      for (String joint = ""; !parser.nextToken().isStructEnd(); ) {
        text.write(joint);
        joint = parser.currentToken() == JsonToken.PROPERTY_NAME ? ":" : ",";
        copy(parser, text, quote);
      }
      text.write(parser.getString());
    }
  }
}
