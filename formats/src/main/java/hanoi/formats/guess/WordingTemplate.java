package hanoi.formats.guess;

import hanoi.formats.text.Field;
import hanoi.formats.text.Folding;
import hanoi.formats.text.Template;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A template, filled in as a move from the first peg to the second. */
final class WordingTemplate {

  private final WordingSentence model;
  private final List<@Nullable Field> fields = new ArrayList<>();

  WordingTemplate(Template template, WordingReader reader) {
    List<String> pegs = reader.alphabet().words();
    StringBuilder text = new StringBuilder(Folding.plain(template.literals().get(0)));
    Map<Integer, Field> fieldAt = new HashMap<>();
    for (int i = 0; i < template.fields().size(); i++) {
      Field field = template.fields().get(i);
      fieldAt.put(text.length(), field);
      // No peg is called this, so it is read as a number.
      text.append(
          field.isPeg()
              ? pegs.get(field == Field.FROM ? 0 : 1)
              : "9".repeat(Field.MAX_PEG_NAME + 1));
      text.append(Folding.plain(template.literals().get(i + 1)));
    }
    model = reader.sentence(new Region.Piece(0, text.toString(), Region.Kind.ITEM));
    model.fields().forEach(token -> fields.add(fieldAt.get(model.tokens().get(token).start())));
  }

  WordingSentence model() {
    return model;
  }

  /**
   * What each of the model's fields is; null for a number or a name among the template's own words.
   */
  List<@Nullable Field> fields() {
    return fields;
  }
}
