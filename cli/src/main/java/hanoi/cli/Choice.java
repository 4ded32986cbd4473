package hanoi.cli;

import hanoi.formats.BadInputException;
import java.util.List;
import picocli.CommandLine.ITypeConverter;

/**
 * Picks a value by its name, in any case. This is no lambda because one that mentions a picocli
 * type keeps picocli's old bytecode out of the launcher's class archive.
 */
record Choice<T>(String kind, List<T> values) implements ITypeConverter<T> {
  @Override
  public T convert(String name) {
    for (T value : values) {
      if (value.toString().equalsIgnoreCase(name)) {
        return value;
      }
    }
    List<String> names = values.stream().map(Object::toString).toList();
    throw new BadInputException(
        Usage.unknown(kind, name, names) + " Choose from " + String.join(", ", names) + ".");
  }
}
