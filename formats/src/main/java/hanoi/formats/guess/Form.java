package hanoi.formats.guess;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What sentences in the same words share: their tokens in lower case, with a letter for each field.
 * "Move disk 2 from A to C" has the form {@code " move disk N from P to P "}.
 *
 * <p>An answer is a few forms over and over, so a form keeps what has been found out about it.
 */
final class Form {
  private final String text;
  private final Map<Trait, Boolean> traits = new EnumMap<>(Trait.class);
  private final List<Role> labels;
  private final Optional<DiskWord> diskWord;

  /** Takes a text that {@link #textOf} has made. */
  Form(String text) {
    this.text = text;
    this.labels = Role.labelsIn(text);
    this.diskWord = DiskWord.firstIn(text);
  }

  /** The tokens' symbols, each between two spaces. */
  static String textOf(List<Token> tokens) {
    StringBuilder text = new StringBuilder(" ");
    for (Token token : tokens) {
      text.append(token.symbol()).append(' ');
    }
    return text.toString();
  }

  String text() {
    return text;
  }

  /** What its own words call each field. */
  List<Role> labels() {
    return labels;
  }

  /** The first word that stands for a disk's number. */
  Optional<DiskWord> diskWord() {
    return diskWord;
  }

  boolean has(Trait trait) {
    return traits.computeIfAbsent(trait, unknown -> trait.isIn(text));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Form that && text.equals(that.text);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }
}
