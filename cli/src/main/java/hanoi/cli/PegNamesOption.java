package hanoi.cli;

import hanoi.formats.BadInputException;
import hanoi.formats.Format;
import hanoi.formats.Layout;
import hanoi.formats.PegNames;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --peg-names}, which belongs both to a puzzle and to a wording. */
final class PegNamesOption {
  private static final String FLAG = "--peg-names";

  @Option(
      names = FLAG,
      paramLabel = "A,B,C",
      description = "One name per peg, for flags, input and output alike (default: 1,2,3).")
  @Nullable String list;

  PegNames names(int pegs) {
    if (list == null) {
      return PegNames.NUMBERS;
    }
    String[] names = StringUtils.stripAll(list.split(",", -1));
    if (names.length != pegs) {
      throw new BadInputException(
          FLAG + ": expected " + pegs + " names, one for each peg, found " + names.length);
    }
    return Failure.blaming(FLAG, () -> PegNames.of(names));
  }

  Layout layout(Format format, int pegs) {
    PegNames names = names(pegs);
    return list == null
        ? format.layout()
        : Failure.blaming(FLAG, () -> format.layout().withPegNames(names));
  }
}
