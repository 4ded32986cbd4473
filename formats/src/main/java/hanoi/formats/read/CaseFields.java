package hanoi.formats.read;

import hanoi.formats.scan.BadLine;
import hanoi.formats.template.Field;
import hanoi.formats.words.Plural;
import hanoi.formats.words.Words;
import java.util.Map;
import java.util.OptionalLong;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** What the lines around a case should say, once so many of its moves are listed. */
public record CaseFields(long number, int disks, long moves) {
  /** What is wrong in the fields of such a line, or null. */
  @Nullable String mismatch(Map<Field, String> fields) {
    if (differs(fields.get(Field.CASE), number)) {
      return quote(fields, Field.CASE) + " is a wrong case number: this is case " + number;
    }
    if (differs(fields.get(Field.DISKS), disks)) {
      return quote(fields, Field.DISKS)
          + " is a wrong count: the puzzle has "
          + Plural.of(disks, "disk");
    }
    if (differs(fields.get(Field.MOVES), moves)) {
      OptionalLong announced = count(fields.get(Field.MOVES));
      String count =
          announced.isPresent()
              ? Plural.of(announced.getAsLong(), "move")
              : quote(fields, Field.MOVES) + " moves";
      return "the answer announces " + count + " and lists " + moves;
    }
    return null;
  }

  public void require(Map<Field, String> fields, long line) {
    String mismatch = mismatch(fields);
    if (mismatch != null) {
      throw new BadLine(line, mismatch);
    }
  }

  /** The count that a field holds, unless it is missing, negative or too large for any answer. */
  static OptionalLong count(@Nullable String written) {
    long count = NumberUtils.toLong(written, Long.MIN_VALUE);
    return count < 0 ? OptionalLong.empty() : OptionalLong.of(count);
  }

  private static boolean differs(@Nullable String written, long value) {
    return written != null && !count(written).equals(OptionalLong.of(value));
  }

  private static String quote(Map<Field, String> fields, Field name) {
    return Words.quote(fields.getOrDefault(name, ""));
  }
}
