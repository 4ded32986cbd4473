package hanoi.formats;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.Validate;

/** A line of text with three kinds of field in it. Anything else is literal. */
final class Template {
  static final int MAX_LENGTH = 1000;
  static final List<String> MOVE_FIELDS = List.of("disk", "from", "to");
  static final List<String> CASE_FIELDS = List.of("case", "disks", "moves");

  private static final Pattern SPECIAL = Pattern.compile("\\{\\{|}}|\\{([^{}]*)}");

  private final List<String> fieldNames;

  /** One literal stands before each field, and one more after the last. */
  private final List<String> literals = new ArrayList<>();

  private final List<Integer> fields = new ArrayList<>();

  private Template(String text, List<String> fieldNames) {
    Validate.isTrue(
        text.length() <= MAX_LENGTH, "a template has at most %s characters", MAX_LENGTH);
    this.fieldNames = fieldNames;
    StringBuilder literal = new StringBuilder();
    Matcher special = SPECIAL.matcher(text);
    while (special.find()) {
      String name = special.group(1);
      special.appendReplacement(literal, name == null ? special.group().substring(1) : "");
      if (name != null) {
        fields.add(field(name));
        literals.add(literal.toString());
        literal.setLength(0);
      }
    }
    literals.add(special.appendTail(literal).toString());
  }

  static Template ofMove(String text) {
    return new Template(text, MOVE_FIELDS);
  }

  static Template ofCase(String text) {
    return new Template(text, CASE_FIELDS);
  }

  private int field(String name) {
    if (!fieldNames.contains(name)) {
      throw new BadInputException(
          "unknown field "
              + Words.quote("{" + name + "}")
              + ": this template takes {"
              + String.join("}, {", fieldNames)
              + "}; write {{ and }} for braces");
    }
    return fieldNames.indexOf(name);
  }

  /** The text, with values given in the order of the field names. */
  String fill(Object... values) {
    return build(values).toString();
  }

  /** The same, with a line end. */
  String line(Object... values) {
    return build(values).append('\n').toString();
  }

  private StringBuilder build(Object[] values) {
    StringBuilder text = new StringBuilder(literals.get(0));
    for (int i = 0; i < fields.size(); i++) {
      text.append(values[fields.get(i)]).append(literals.get(i + 1));
    }
    return text;
  }

  List<String> literals() {
    return literals;
  }

  /** The names of the fields, as they occur. */
  List<String> fields() {
    return fields.stream().map(fieldNames::get).toList();
  }

  @Override
  public String toString() {
    return fill(fieldNames.stream().map(name -> "{" + name + "}").toArray());
  }
}
