package hanoi.formats.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** A line of text with fields in it. Anything else is literal. */
public final class Template {
  private static final int MAX_LENGTH = 1000;

  private static final Pattern SPECIAL = Pattern.compile("\\{\\{|}}|\\{([^{}]*)}");

  private final List<Field> allowed;

  /** One literal stands before each field, and one more after the last. */
  private final List<String> literals = new ArrayList<>();

  private final List<Field> fields = new ArrayList<>();

  private Template(String text, List<Field> allowed) {
    if (text.length() > MAX_LENGTH) {
      throw new BadInputException("a template has at most " + MAX_LENGTH + " characters");
    }
    this.allowed = allowed;
    StringBuilder literal = new StringBuilder();
    Matcher special = SPECIAL.matcher(text);
    while (special.find()) {
      String name = special.group(1);
      special.appendReplacement(literal, name == null ? special.group().substring(1) : "");
      if (name != null) {
        fields.add(field(special.group()));
        literals.add(literal.toString());
        literal.setLength(0);
      }
    }
    literals.add(special.appendTail(literal).toString());
  }

  public static Template ofMove(String text) {
    return new Template(text, Field.OF_MOVE);
  }

  public static Template ofCase(String text) {
    return new Template(text, Field.OF_CASE);
  }

  private Template(List<Field> allowed, List<String> literals, List<Field> fields) {
    this.allowed = allowed;
    this.literals.addAll(literals);
    this.fields.addAll(fields);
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
    throw new BadInputException(
        "unknown field "
            + Words.quote(spelling)
            + ": this template takes "
            + StringUtils.join(allowed, ", ")
            + "; write {{ and }} for braces");
  }

  /** The text, with values given in the order of {@link Field#OF_MOVE} or {@link Field#OF_CASE}. */
  public String fill(Object... values) {
    return build(values).toString();
  }

  /** The same, with a line end. */
  public String line(Object... values) {
    return build(values).append('\n').toString();
  }

  private StringBuilder build(Object[] values) {
    StringBuilder text = new StringBuilder(literals.get(0));
    for (int i = 0; i < fields.size(); i++) {
      text.append(values[allowed.indexOf(fields.get(i))]).append(literals.get(i + 1));
    }
    return text;
  }

  public List<String> literals() {
    return literals;
  }

  /** The fields, as they occur. */
  public List<Field> fields() {
    return fields;
  }

  @Override
  public String toString() {
    return fill(allowed.toArray());
  }
}
