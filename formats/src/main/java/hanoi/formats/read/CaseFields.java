package hanoi.formats.read;

import hanoi.formats.scan.BadLine;
import hanoi.formats.template.Field;
import hanoi.formats.words.Plural;
import hanoi.formats.words.Words;
import java.util.Map;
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
      long announced = NumberUtils.toLong(fields.get(Field.MOVES), -1);
      String count =
          announced < 0 ? quote(fields, Field.MOVES) + " moves" : Plural.of(announced, "move");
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

  private static boolean differs(@Nullable String written, long value) {
    return written != null && NumberUtils.toLong(written, -1) != value;
  }

  private static String quote(Map<Field, String> fields, Field name) {
    return Words.quote(fields.getOrDefault(name, ""));
  }
}
