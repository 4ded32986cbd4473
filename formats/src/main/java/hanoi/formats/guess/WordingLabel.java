package hanoi.formats.guess;

import hanoi.formats.text.Field;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a word before a field, or over its column, says that the field is. */
enum WordingLabel {
  DISK("disk|disc|ring", Field.DISK),
  STEP("step", Field.STEP),
  FROM("from|src|source", Field.FROM),
  TO("to|dst|dest|destination|target", Field.TO),
  SPARE("via|using|aux|auxiliary|spare", null),
  NONE("(?!)", null);

  /** As "From Peg", "disk_id", "ToRod" and "**To**" are. */
  private static final String HEADING =
      "(?i)\\W*+(?:\\p{L}{2,}+[ _])?(?:%s)(?:(?:[\\W_]++|(?=(?-i:[A-Z][a-z])))\\p{L}{2,}+)?\\W*+";

  private static final Pattern BACKWARD_ARROW = Pattern.compile("(?!.*>).*(?:< [-=]|[←⇐⟵]).*");

  /** Null if the referee has no use for it. */
  final @Nullable Field field;

  private final Pattern heading;
  private final Pattern beforeField;

  WordingLabel(String words, @Nullable Field field) {
    this.field = field;
    this.heading = Pattern.compile(HEADING.formatted(words));
    // As in "from the peg A", "disk_id = 1" and {"from": "A"}.
    String filler = isOfAPeg() ? "(?:\\p{L}+ ){0,2}" : "(?:id |no |number )?";
    this.beforeField = Pattern.compile(" (?:" + words + ") (?:_ )?" + filler + "[:=(\\[*#_ ]*+$");
  }

  private boolean isOfAPeg() {
    return field == null || field.isPeg();
  }

  boolean isAnEnd() {
    return this == FROM || this == TO;
  }

  /** The label of the field that follows a gap of this form. Of two, the first counts. */
  static WordingLabel after(String gap, boolean isNumber, boolean mayBePeg) {
    for (WordingLabel label : values()) {
      if ((label.isOfAPeg() ? mayBePeg : isNumber) && label.beforeField.matcher(gap).find()) {
        return label;
      }
    }
    return mayBePeg && BACKWARD_ARROW.matcher(gap).matches() ? FROM : NONE;
  }

  /** The label of the column under a heading. */
  static WordingLabel over(String cell) {
    Stream<WordingLabel> labels = Stream.of(values());
    return labels.filter(label -> label.heading.matcher(cell).matches()).findFirst().orElse(NONE);
  }
}
