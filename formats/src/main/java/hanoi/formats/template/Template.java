package hanoi.formats.template;

import hanoi.formats.text.BadInputException;
import hanoi.formats.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * A line of text with fields in it. Anything else is literal.
 *
 * @param literals one stands before each field, and one more after the last
 * @param fields as they occur
 */
public record Template(List<Field> allowed, List<String> literals, List<Field> fields) {
  private static final int MAX_LENGTH = 1000;
  private static final Pattern SPECIAL = Pattern.compile("\\{\\{|}}|\\{([^{}]*)}");

  private static Template parse(String text, List<Field> allowed) {
    BadInputException.require(
        text.length() <= MAX_LENGTH, "a template has at most " + MAX_LENGTH + " characters");
    Template template = new Template(allowed, new ArrayList<>(), new ArrayList<>());
    StringBuilder literal = new StringBuilder();
    Matcher special = SPECIAL.matcher(text);
    while (special.find()) {
      String name = special.group(1);
      special.appendReplacement(literal, name == null ? special.group().substring(1) : "");
      if (name != null) {
        template.fields.add(template.field(special.group()));
        template.literals.add(literal.toString());
        literal.setLength(0);
      }
    }
    template.literals.add(special.appendTail(literal).toString());
    return template;
  }

  public static Template ofMove(String text) {
    return parse(text, Field.OF_MOVE);
  }

  public static Template ofCase(String text) {
    return parse(text, Field.OF_CASE);
  }

  /** The parts before, between and after the places of one field. */
  public List<Template> split(Field field) {
    List<Template> parts = new ArrayList<>();
    int start = 0;
    for (int end = 0; end <= fields.size(); end++) {
      if (end == fields.size() || fields.get(end) == field) {
        parts.add(
            new Template(allowed, literals.subList(start, end + 1), fields.subList(start, end)));
        start = end + 1;
      }
    }
    return parts;
  }

  private Field field(String spelling) {
    for (Field field : allowed) {
      if (field.toString().equals(spelling)) {
        return field;
      }
    }
    String reason = "unknown field %s: this template takes %s; write {{ and }} for braces";
    throw new BadInputException(
        reason.formatted(Words.quote(spelling), StringUtils.join(allowed, ", ")));
  }

  /** The text, with values given in the order of {@link Field#OF_MOVE} or {@link Field#OF_CASE}. */
  public String fill(Object... values) {
    StringBuilder text = new StringBuilder(literals.get(0));
    for (int i = 0; i < fields.size(); i++) {
      text.append(values[allowed.indexOf(fields.get(i))]).append(literals.get(i + 1));
    }
    return text.toString();
  }

  @Override
  public String toString() {
    return fill(allowed.toArray());
  }
}
