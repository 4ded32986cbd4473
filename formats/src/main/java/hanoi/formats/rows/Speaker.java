package hanoi.formats.rows;

import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Who says a message of a chat. The names that end in "message" or "chunk" are LangChain's. */
enum Speaker {
  /** The model, whose words are graded. */
  MODEL,

  /** Whoever prompts the model. A prompt often holds a right solution, as an example. */
  PROMPTER;

  private static final Set<String> MODEL_NAMES =
      Set.of("assistant", "model", "ai", "bot", "chatbot", "gpt", "aimessage", "aimessagechunk");
  private static final Set<String> PROMPTER_NAMES =
      Set.of("user", "human", "system", "developer", "prompter", "humanmessage", "systemmessage");

  /** The speaker that a word names in any letter case, if any. */
  static Optional<Speaker> named(String word) {
    String name = word.toLowerCase(Locale.ROOT);
    if (MODEL_NAMES.contains(name)) {
      return Optional.of(MODEL);
    }
    return PROMPTER_NAMES.contains(name) ? Optional.of(PROMPTER) : Optional.empty();
  }
}
