package hanoi.formats.template;

import java.util.List;
import java.util.Locale;

/** What a template may hold between braces. */
public enum Field {
  DISK,
  FROM,
  TO,
  STEP,
  CASE,
  DISKS,
  MOVES;

  /** The fields of a move's line, in the order in which their values are given. */
  public static final List<Field> OF_MOVE = List.of(DISK, FROM, TO, STEP);

  /** The fields of the lines around a case, in the order in which their values are given. */
  public static final List<Field> OF_CASE = List.of(CASE, DISKS, MOVES);

  /** The field as a template spells it, in braces. */
  @Override
  public String toString() {
    return "{" + name().toLowerCase(Locale.ROOT) + "}";
  }
}
