package hanoi.formats.text;

import java.util.Objects;
import java.util.function.Supplier;

/**
 * A value or a text that cannot be used. The message names the cause, and the line if there is one.
 */
public final class BadInputException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  /** A refusal for this reason. */
  public BadInputException(String reason) {
    super(reason);
  }

  public static void require(boolean holds, String reason) {
    if (!holds) {
      throw new BadInputException(reason);
    }
  }

  /** Calls core with a user's value, and turns its IllegalArgumentException into this one. */
  public static <T> T fromCore(Supplier<T> step) {
    try {
      return step.get();
    } catch (IllegalArgumentException e) {
      throw new BadInputException(Objects.toString(e.getMessage(), ""));
    }
  }
}
