package hanoi.formats.read;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import hanoi.formats.scan.NumberedLines;
import hanoi.formats.scan.TextInput;
import hanoi.formats.template.Field;
import hanoi.formats.template.Template;
import hanoi.formats.text.BadInputException;
import hanoi.formats.words.Alphabet;
import hanoi.formats.words.Folding;
import hanoi.formats.words.Words;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A template read backwards: finds its fields in a line, whatever the spacing and the case. */
public final class LinePattern {
  private static final String NUMBER = "[+-]?[0-9]++";

  /** A step may also be masked, with its sign and its padding left in front of the mark. */
  private static final String STEP = "\\+?0*+" + NumberedLines.MARK + "|" + NUMBER;

  private static final String ANY_PEG = "[+-]?" + Alphabet.NAME;

  private final Template template;
  private final List<Field> fields;

  /** Knowing the names settles where a peg ends when a letter follows it directly. */
  private final Pattern withKnownPegs;

  private final Pattern withAnyPegs;

  public LinePattern(Template template, List<String> names) {
    this.template = template;
    this.fields = template.fields();
    String known = names.stream().map(Folding::fold).map(Pattern::quote).collect(joining("|"));
    this.withKnownPegs = compile(known);
    this.withAnyPegs = compile(ANY_PEG);
  }

  /** Drops spare spaces and a closing full stop. Only such lines are matched. */
  public static String tidy(String line) {
    String normal = Folding.normal(line);
    return normal.endsWith(".") ? StringUtils.chop(normal).stripTrailing() : normal;
  }

  /** The fields by name, or null if the line does not fit. The pegs in it need not exist. */
  public @Nullable Map<Field, String> match(String line) {
    String folded = Folding.fold(line);
    Matcher matcher = withKnownPegs.matcher(folded);
    if (!matcher.matches() && !matcher.usePattern(withAnyPegs).matches()) {
      return null;
    }
    Map<Field, String> values = new EnumMap<>(Field.class);
    // A message quotes a field as it was written, unless folding has moved it.
    String written = line.length() == folded.length() ? line : folded;
    for (Field field : fields) {
      values.put(field, written.substring(matcher.start(field.name()), matcher.end(field.name())));
    }
    return values;
  }

  boolean has(Field field) {
    return fields.contains(field);
  }

  public boolean fitsWithKnownPegs(String line) {
    return withKnownPegs.matcher(Folding.fold(line)).matches();
  }

  /** The line with these values, for a message. */
  public String example(Object... values) {
    return Words.quote(template.fill(values).strip());
  }

  /** Refuses the template unless the line made of these values gives them back. */
  void requireReadsBack(List<Field> order, String... values) {
    String text = template.fill((Object[]) values);
    if (StringUtils.containsAny(text, '\n', '\r')) {
      throw unreadable("it has more than one line");
    }
    if (StringUtils.containsAny(text, '\0', TextInput.CTRL_Z)) {
      throw unreadable("no text file holds a zero byte or Ctrl-Z");
    }
    Map<Field, String> found = match(tidy(text));
    if (found == null
        || !fields.stream()
            .allMatch(
                field ->
                    Folding.fold(values[order.indexOf(field)])
                        .equals(Folding.fold(requireNonNull(found.get(field)))))) {
      throw unreadable("its fields run into the text around them, as in " + Words.quote(text));
    }
  }

  BadInputException unreadable(String why) {
    return new BadInputException("the template " + this + " cannot be checked: " + why);
  }

  private Pattern compile(String peg) {
    List<String> literals = template.literals();
    StringJoiner regex = new StringJoiner(" ?");
    for (int i = 0; i < fields.size(); i++) {
      Field field = fields.get(i);
      String literal = Folding.fold(literals.get(i));
      if (i > 0 && literals.get(i).isEmpty()) {
        throw unreadable("its fields touch");
      }
      // Spaces are optional, except where nothing else keeps two fields apart.
      regex.add(i > 0 && literal.isEmpty() ? " " : spelledOut(literal));
      String value = valueOf(field, peg);
      regex.add(
          fields.indexOf(field) < i
              ? "\\k<" + field.name() + ">"
              : "(?<" + field.name() + ">" + value + ")");
    }
    return Pattern.compile(
        regex.add(spelledOut(Folding.fold(tidy(literals.get(fields.size()))))).toString());
  }

  private static String valueOf(Field field, String peg) {
    return switch (field) {
      case FROM, TO -> peg;
      case STEP -> STEP;
      case DISK, CASE, DISKS, MOVES -> NUMBER;
    };
  }

  private static String spelledOut(String literal) {
    return literal
        .codePoints()
        .filter(c -> c != ' ')
        .mapToObj(c -> "\\x{" + Integer.toHexString(c) + "}")
        .collect(joining(" ?"));
  }

  @Override
  public String toString() {
    return Words.quote(template.toString().strip());
  }
}
