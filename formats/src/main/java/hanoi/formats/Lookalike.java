package hanoi.formats;

import static java.util.Objects.requireNonNull;

import hanoi.formats.read.LinePattern;
import hanoi.formats.text.Folding;
import hanoi.formats.text.Templates;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Tells which built-in format a line seems to be in. */
final class Lookalike {
  private static final Map<Format, List<LinePattern>> PATTERNS = new EnumMap<>(Format.class);

  static {
    for (Format format : Format.values()) {
      Templates wording = format.layout().wording();
      PATTERNS.put(
          format,
          Stream.concat(Stream.ofNullable(wording.before()), Stream.of(wording.line()))
              .map(template -> new LinePattern(template, PegNames.NUMBERS.all()))
              .toList());
    }
  }

  private Lookalike() {}

  /** The end of a message about a line that does not fit: the other format that it fits, if any. */
  static String hint(String line, Format expected) {
    String tidy = Folding.fold(LinePattern.tidy(line));
    List<Format> fitting = Stream.of(Format.values()).filter(format -> fits(tidy, format)).toList();
    return fitting.isEmpty() || fitting.contains(expected)
        ? ""
        : "; it looks like the " + fitting.get(0) + " format";
  }

  private static boolean fits(String line, Format format) {
    return format.dialect().resembles(line, requireNonNull(PATTERNS.get(format)));
  }
}
