package hanoi.cli.request;

import hanoi.cli.args.Arguments;
import hanoi.cli.args.Flag;
import hanoi.cli.args.Refusals;
import hanoi.cli.args.Value;
import hanoi.formats.Format;
import hanoi.formats.Layout;
import java.util.List;
import java.util.Optional;

/** The wording of moves that a user asks for: a format, with lines and names of their own. */
public final class LayoutRequest {
  public static final Value<Format> FORMAT_NAME = Value.oneOf(List.of(Format.values()), "format");

  public static final Flag<Format> FORMAT =
      Flag.option("format", "FORMAT", FORMAT_NAME)
          .help("The wording of the moves.")
          .orElse(Format.PEG);

  static final Flag<Optional<String>> BEFORE =
      template("before", "A line before each case, with {case}, {disks} and {moves}.");

  static final Flag<Optional<String>> LINE =
      template("line", "The line for a move, with {disk}, {from}, {to} and {step}.");

  static final Flag<Optional<String>> AFTER =
      template("after", "A line after each case, like --before; '' is a blank line.");

  /** The flags that replace a format's lines. */
  public static final List<Flag<?>> TEMPLATES = List.of(BEFORE, LINE, AFTER);

  private LayoutRequest() {}

  private static Flag<Optional<String>> template(String name, String help) {
    return Flag.option(name, "TEMPLATE", Value.text()).help(help).optional();
  }

  /** A format's own lines, with the names of these pegs. */
  public static Layout layout(Format format, Pegs pegs) {
    if (pegs.givenNames().isEmpty()) {
      return format.layout();
    }
    return Refusals.naming(Pegs.NAMES, () -> format.layout().withPegNames(pegs.names()));
  }

  /** A format with the names of these pegs, and the {@link #TEMPLATES} in place of its lines. */
  public static Layout layout(Format format, Pegs pegs, Arguments args) {
    Layout layout = layout(format, pegs);
    layout = args.read(BEFORE, layout::withBefore).orElse(layout);
    layout = args.read(LINE, layout::withLine).orElse(layout);
    return args.read(AFTER, layout::withAfter).orElse(layout);
  }
}
