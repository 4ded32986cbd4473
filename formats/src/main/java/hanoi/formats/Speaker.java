package hanoi.formats;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Who says a message of a chat. */
enum Speaker {
  /** The model, whose words are graded. */
  MODEL("assistant|model|ai|bot|chatbot|gpt"),

  /** Whoever prompts the model. A prompt often holds a right solution, as an example. */
  PROMPTER("user|human|system|developer|prompter");

  private final Pattern names;

  Speaker(String names) {
    // LangChain's types are "ai", "AIMessage" and "AIMessageChunk".
    this.names = Pattern.compile("(" + names + ")(message(chunk)?)?", Pattern.CASE_INSENSITIVE);
  }

  /** The speaker that a word names, if any. */
  static Optional<Speaker> named(String word) {
    return Stream.of(values()).filter(speaker -> speaker.isNamedBy(word)).findFirst();
  }

  boolean isNamedBy(String word) {
    return names.matcher(word).matches();
  }
}
