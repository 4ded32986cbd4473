package hanoi.formats.rows;

import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a JSON member that is no reply may be about, going by its key. The whole key must fit, since
 * {@code model_answer} and {@code prompt_reply} are replies.
 */
enum Topic {
  /** What the model was asked: {@code prompt}, {@code systemPrompt} or {@code question_text}. */
  QUESTION(
      "(system|user|input|full)?(prompt|question|instruction|problem|puzzle|query|task)s?"
          + "(text|template|statement|description|name|id)?|input|system"),

  /** What it thought before it replied: {@code thinking} or {@code reasoning_content}. */
  THINKING(
      "(model)?(think|thinking|thoughts?|reasoning|chainofthought|cot)"
          + "(text|content|trace|summary|details|blocks|process)?"),

  /** Which model it was: {@code model} or {@code model_name}. */
  MODEL("model(name|id|version|path)?");

  private static final Pattern SEPARATORS = Pattern.compile("[ _.-]");

  private final Pattern keys;

  Topic(String keys) {
    this.keys = Pattern.compile(keys, Pattern.CASE_INSENSITIVE);
  }

  /** Whether a key names any of the topics, and so no reply. */
  static boolean anyIsNamedBy(String key) {
    return Stream.of(values()).anyMatch(topic -> topic.isNamedBy(key));
  }

  /** Whether a key names this topic, in any letter case and however its words are joined. */
  private boolean isNamedBy(String key) {
    return keys.matcher(SEPARATORS.matcher(key).replaceAll("")).matches();
  }
}
