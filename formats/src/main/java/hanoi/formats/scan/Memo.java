package hanoi.formats.scan;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Parses each short text once, in bounded memory: an answer is the same few moves over and over.
 */
public final class Memo<T extends @Nullable Object> {
  private static final int MAX_TEXTS = 4096;
  private static final int MAX_LENGTH = 256;

  private final Function<String, T> parser;
  private final Map<String, T> known = new HashMap<>();

  public Memo(Function<String, T> parser) {
    this.parser = parser;
  }

  public T parse(String text) {
    T parsed = known.get(text);
    if (parsed == null) {
      parsed = parser.apply(text);
      if (parsed != null && known.size() < MAX_TEXTS && text.length() <= MAX_LENGTH) {
        known.put(text, parsed);
      }
    }
    return parsed;
  }
}
