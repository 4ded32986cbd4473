package hanoi.formats.text;

import java.util.Objects;
import java.util.function.Supplier;

/**
 * A value or a text that cannot be used. The message names the cause, and the line if there is one.
 */
public final class BadInputException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  /**
   * A refusal.
   *
   * @param reason names the cause, for a person to read
   */
  public BadInputException(String reason) {
    super(reason);
  }

  /**
   * Refuses input unless something holds.
   *
   * @param holds what must be true
   * @param reason the message if it is not
   * @throws BadInputException if it does not hold
   */
  public static void require(boolean holds, String reason) {
    if (!holds) {
      throw new BadInputException(reason);
    }
  }

  /**
   * Calls core with a user's value, and turns core's refusal into this exception.
   *
   * @param <T> the type of the result
   * @param step the call
   * @return its result
   * @throws BadInputException if it throws an {@link IllegalArgumentException}, whose message is
   *     kept
   */
  public static <T> T fromCore(Supplier<T> step) {
    try {
      return step.get();
    } catch (IllegalArgumentException e) {
      throw new BadInputException(Objects.toString(e.getMessage(), ""));
    }
  }
}
