package hanoi.formats;

import hanoi.formats.read.LinePattern;
import hanoi.formats.words.Folding;
import java.util.List;
import java.util.stream.Stream;

/** Tells which built-in format a line seems to be in. */
final class Lookalike {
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
    return format.syntax().couldBeginWith(line, format.layout().templates());
  }
}
