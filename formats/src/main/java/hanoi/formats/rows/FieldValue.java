package hanoi.formats.rows;

import hanoi.formats.text.Hint;
import hanoi.formats.text.PackedText;
import org.jspecify.annotations.Nullable;

/**
 * What a row has in one field.
 *
 * @param value an answer's {@link PackedText}, a string, a number or a boolean; null if there is
 *     none
 * @param fault why it cannot be used, as the end of a sentence about the field
 * @param hint what may mend that
 */
public record FieldValue(@Nullable Object value, @Nullable String fault, @Nullable Hint hint) {

  static final FieldValue NONE = of(null);

  static FieldValue of(@Nullable Object value) {
    return new FieldValue(value, null, null);
  }

  public static FieldValue faulty(String fault) {
    return new FieldValue(null, fault, null);
  }
}
