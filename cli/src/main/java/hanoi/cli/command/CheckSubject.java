package hanoi.cli.command;

import hanoi.cli.args.Refusals;
import hanoi.cli.args.Value;
import hanoi.cli.request.LayoutRequest;
import hanoi.cli.request.PuzzleRequest;
import hanoi.core.Position;
import hanoi.formats.Format;
import hanoi.formats.text.BadInputException;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The first operand of {@code hanoi check}, which says what the answers are to. */
sealed interface CheckSubject {

  /** One puzzle of so many disks. */
  record Disks(int count) implements CheckSubject {}

  /** The cases of the judge that writes this format. */
  record JudgeName(Format format) implements CheckSubject {}

  /** The kind of value, which is a judge's name if it begins with a letter. */
  static Value<CheckSubject> value() {
    return Value.suggesting(List.of(Format.values()), CheckSubject::parse);
  }

  private static CheckSubject parse(String text) {
    if (!StringUtils.isAlpha(StringUtils.left(text, 1))) {
      return new Disks(PuzzleRequest.DISK_COUNT.parse(text));
    }
    List<String> names = Stream.of(Format.values()).map(Format::toString).toList();
    if (names.stream().noneMatch(text::equalsIgnoreCase)) {
      throw new BadInputException(
          "expected 0 to %s disks or a judge's name, found the %s"
              .formatted(Position.MAX_DISKS, Refusals.unknown("name", text, names)));
    }
    return new JudgeName(LayoutRequest.FORMAT_NAME.parse(text));
  }
}
