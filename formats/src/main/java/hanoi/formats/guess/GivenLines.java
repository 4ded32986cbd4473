package hanoi.formats.guess;

import hanoi.formats.template.Template;
import hanoi.formats.words.Folding;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Templates for a move that are known beforehand, so that their fields need no guessing. */
public final class GivenLines {
  /** Nothing is known of the wording. */
  public static final GivenLines NONE = new GivenLines(List.of(), false);

  /** Characters for private use, which stand for the pegs while a template is cut into tokens. */
  private static final String SOURCE = "\ue000";

  private static final String TARGET = "\ue001";

  /** Numbers that stand for the other fields, and that no template is likely to hold. */
  private static final String DISK = "9001";

  private static final String STEP = "9004";

  private static final Map<String, Role> ROLE_OF_STAND_IN =
      Map.of(DISK, Role.DISK, SOURCE, Role.FROM, TARGET, Role.TO, STEP, Role.STEP);

  /** Each template, filled in with the stand-ins. */
  private final List<String> examples;

  private final boolean required;

  private GivenLines(List<Template> lines, boolean required) {
    this.examples =
        lines.stream().map(line -> Folding.plain(line.fill(DISK, SOURCE, TARGET, STEP))).toList();
    this.required = required;
  }

  /** The usual wording of the answer must hold this line. */
  public static GivenLines required(Template line) {
    return new GivenLines(List.of(line), true);
  }

  /** The answer may use one of these lines, or any other. */
  public static GivenLines possible(List<Template> lines) {
    return new GivenLines(lines, false);
  }

  static boolean standsForAPeg(String word) {
    return Character.getType(word.charAt(0)) == Character.PRIVATE_USE;
  }

  boolean isRequired() {
    return required;
  }

  /** The roles of a sentence's fields, if it holds one of the lines. */
  Optional<List<Role>> rolesIn(Sentence text) {
    for (String example : examples) {
      Sentence line = text.alike(Entry.text(new Span(example)));
      int start = text.form().text().lastIndexOf(line.form().text());
      if (start >= 0) {
        int fieldsBefore = Role.labelsIn(text.form().text().substring(0, start)).size();
        return Optional.of(roles(text, line, fieldsBefore));
      }
    }
    return Optional.empty();
  }

  private static List<Role> roles(Sentence text, Sentence line, int fieldsBefore) {
    List<Role> roles = new ArrayList<>(text.form().labels());
    if (text.isOneMove()) {
      // The line says where the disk is, so a bare number beside the line is none.
      Collections.replaceAll(roles, Role.UNLABELLED, Role.IGNORED);
    }
    int field = fieldsBefore;
    for (String value : line.values()) {
      roles.set(field++, ROLE_OF_STAND_IN.getOrDefault(value, Role.IGNORED));
    }
    return roles;
  }
}
