package hanoi.formats.rows;

import hanoi.formats.text.PackedText;
import java.io.IOException;
import java.math.BigDecimal;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Reads the value of one field of a row. */
public final class FieldReader {

  /** Room for a position of the most disks. */
  private static final int MAX_LENGTH = 1_000_000;

  /** A longer number would take long to convert, and is no number of disks or pegs. */
  private static final int MAX_WORD = 1000;

  private FieldReader() {}

  /** Reads the value at the parser, as the field of this name takes it. */
  public static FieldValue read(String field, JsonParser parser) throws IOException {
    if (field.equals("answer")) {
      return AnswerDecoder.decode(parser);
    }
    boolean isPosition = field.equals("start") || field.equals("goal");
    if (parser.currentToken() == JsonToken.VALUE_NULL) {
      return FieldValue.NONE;
    }
    if (parser.currentToken().isStructStart() && !isPosition) {
      parser.skipChildren();
      return FieldValue.faulty("must be a string or a number");
    }
    PackedText packed = new PackedText();
    AnswerDecoder.copy(parser, packed, "");
    int most = isPosition || field.equals("id") ? MAX_LENGTH : MAX_WORD;
    if (packed.length() > most) {
      return FieldValue.faulty("has more than " + most + " characters");
    }
    String text = packed.toString();
    if (parser.currentToken().isStructEnd()) {
      return stacks(text);
    }
    return field.equals("id") ? FieldValue.of(id(text, parser)) : setting(text, parser);
  }

  private static Object id(String text, JsonParser parser) {
    if (parser.currentToken().isBoolean()) {
      return parser.getBooleanValue();
    }
    try {
      return parser.currentToken().isNumeric() && text.length() <= MAX_WORD
          ? new BigDecimal(text)
          : text;
    } catch (NumberFormatException notFinite) {
      return text;
    }
  }

  /** A table with gaps has NaN or "" in them, and turns 3 into 3.0. */
  private static FieldValue setting(String text, JsonParser parser) {
    boolean number = parser.currentToken().isNumeric();
    if (text.isEmpty() || (number && text.equals("NaN"))) {
      return FieldValue.NONE;
    }
    return FieldValue.of(number ? id(text, parser).toString().replaceFirst("\\.0+$", "") : text);
  }

  /** From [[3],[],[2,1]] to 3//2,1. */
  private static FieldValue stacks(String lists) {
    String notation =
        Strings.CS.removeEnd(Strings.CS.removeStart(lists, "[["), "]]").replace("],[", "/");
    return StringUtils.containsAny(notation, "[]{}")
        ? FieldValue.faulty("must be a string, or a list of disks for each peg")
        : FieldValue.of(notation.replaceAll("\\.0+\\b", ""));
  }
}
