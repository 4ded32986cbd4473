package hanoi.formats.guess;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a word before a field, or over its column, says that the field is. */
enum WordingLabel {
  FROM("from|src|source"),
  TO("to|dst|dest|destination|target"),
  SPARE("via|using|aux|auxiliary|spare"),
  DISK("disk|disc|ring"),
  STEP("step"),
  NONE("");

  /** An arrow that points back at the field before, as the lexer cuts it up. */
  private static final Pattern BACKWARD = Pattern.compile("[^>]*(?:< [-=]|[←⇐⟵])[^>]*");

  /** The marks that may join a label to its field, as in {@code "from": "A"}. */
  private static final String JOINT = "(?: [:=(\\[*#_])*";

  private final Pattern word;

  /** A peg's label may stand a word or two away, as in "from the peg A". */
  private final Pattern beforePeg;

  private final Pattern beforeNumber;

  WordingLabel(String words) {
    word = Pattern.compile(words);
    beforePeg = Pattern.compile("(?:.* )?(?:" + words + ")(?: _)?(?: \\p{L}+){0,2}" + JOINT);
    beforeNumber =
        Pattern.compile("(?:.* )?(?:" + words + ")(?: _)?(?: (?:id|no|number))?" + JOINT);
  }

  boolean namesAnEnd() {
    return this == FROM || this == TO;
  }

  /** Whether a field with this label could be the source or the target. */
  boolean allowsAnEnd() {
    return this == NONE || namesAnEnd();
  }

  /** The label of each field. */
  static List<WordingLabel> of(WordingSentence sentence, String kindOfPeg) {
    List<WordingLabel> labels = new ArrayList<>();
    int start = 0;
    for (int field : sentence.fields()) {
      // No label is further away, and a longer gap would only slow the patterns.
      String gap = String.join(" ", sentence.form().subList(Math.max(start, field - 8), field));
      labels.add(after(gap, sentence.form().get(field), kindOfPeg, start > 0));
      start = field + 1;
    }
    return labels;
  }

  private static WordingLabel after(
      String gap, String kind, String kindOfPeg, boolean followsField) {
    for (WordingLabel label : List.of(DISK, STEP)) {
      if (kind.equals(WordingSentence.NUMBER) && label.beforeNumber.matcher(gap).matches()) {
        return label;
      }
    }
    for (WordingLabel label : List.of(FROM, TO, SPARE)) {
      if (kind.equals(kindOfPeg) && label.beforePeg.matcher(gap).matches()) {
        return label;
      }
    }
    return kind.equals(kindOfPeg) && followsField && BACKWARD.matcher(gap).matches() ? FROM : NONE;
  }

  static WordingLabel among(List<String> words) {
    return Stream.of(FROM, TO, SPARE, DISK, STEP)
        .filter(label -> words.stream().anyMatch(label.word.asMatchPredicate()))
        .findFirst()
        .orElse(NONE);
  }
}
