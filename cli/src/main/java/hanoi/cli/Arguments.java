package hanoi.cli;

import static java.util.stream.Collectors.toUnmodifiableMap;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Names with text: a command's flags and operands, or the fields of a row. An operand's name is in
 * capitals.
 *
 * @param prefix what stands before any other name in a message
 */
record Arguments(Map<String, List<String>> texts, String prefix) {

  static Arguments of(Map<String, String> fields, String prefix) {
    return new Arguments(
        fields.entrySet().stream()
            .collect(toUnmodifiableMap(Map.Entry::getKey, field -> List.of(field.getValue()))),
        prefix);
  }

  boolean has(String name) {
    return texts.containsKey(name);
  }

  List<String> all(String name, String... usual) {
    return List.copyOf(texts.getOrDefault(name, List.of(usual)));
  }

  /** The last text of a name. */
  String text(String name, String usual) {
    List<String> given = all(name, usual);
    return given.get(given.size() - 1);
  }

  /** The text of a name that is there. */
  String text(String name) {
    return text(name, "");
  }

  /** What a reader makes of a text, whose refusal then begins with the name. */
  <T> T read(String name, T usual, Function<String, T> reader) {
    return has(name) ? Values.naming(label(name), () -> reader.apply(text(name))) : usual;
  }

  int number(String name, int usual, int least, int most, String noun) {
    return read(name, usual, text -> Values.number(text, least, most, noun));
  }

  /** The same for each item of texts that are lists with commas. */
  <T> List<T> readAll(String name, String usual, Function<String, T> reader) {
    Stream<String> items = all(name, usual).stream().flatMap(list -> Stream.of(list.split(",", 0)));
    return Values.naming(
        label(name), () -> items.filter(item -> !item.isEmpty()).map(reader).toList());
  }

  <T extends Enum<T>> T choice(String name, T usual) {
    Class<T> type = usual.getDeclaringClass();
    String kind = StringUtils.uncapitalize(type.getSimpleName());
    return read(name, usual, text -> Values.choice(kind, List.of(type.getEnumConstants()), text));
  }

  /** What a message calls a name. */
  String label(String name) {
    return StringUtils.isAllUpperCase(name) ? name : prefix + name;
  }
}
