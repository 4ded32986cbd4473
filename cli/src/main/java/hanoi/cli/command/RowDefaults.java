package hanoi.cli.command;

import hanoi.cli.args.Arguments;
import hanoi.cli.args.Flag;
import hanoi.cli.request.Pegs;
import hanoi.cli.request.Purpose;
import hanoi.cli.request.PuzzleRequest;
import hanoi.cli.request.TowerRequest;
import hanoi.core.Position;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The flags of {@code grade} that hold for each row that does not say. */
final class RowDefaults {
  static final Flag<Optional<Integer>> DISKS =
      Flag.option("disks", "N", PuzzleRequest.DISK_COUNT)
          .help("The number of disks, for rows that lack it.")
          .optional();

  static final List<Flag<?>> FLAGS =
      List.of(
          DISKS,
          Pegs.COUNT.withHelp("The number of pegs, for rows that lack it."),
          TowerRequest.FROM.withHelp("The tower's first peg, for rows that lack it."),
          TowerRequest.TO.withHelp("The tower's last peg, or any, for rows that lack it."),
          TowerRequest.RULE.withHelp("The rule, for rows that lack it."),
          Pegs.NAMES.withHelp(
              "What the rows and their answers call the pegs, if not to be guessed."));

  private RowDefaults() {}

  /**
   * The flags that were given, as the fields of a row. One that could fit no row is refused here,
   * once.
   */
  static Map<String, String> of(Arguments args) {
    Map<String, String> fields = new HashMap<>();
    args.get(DISKS).ifPresent(disks -> fields.put(DISKS.name(), disks.toString()));
    for (Flag<?> flag : List.of(Pegs.COUNT, TowerRequest.RULE)) {
      if (args.has(flag)) {
        fields.put(flag.name(), args.get(flag).toString());
      }
    }
    Pegs pegs = Pegs.of(mostPegs(args), args);
    pegs.givenNames()
        .ifPresent(names -> fields.put(Pegs.NAMES.name(), String.join(",", names.names())));
    // A row gets a peg's name and not its place, since "3" may count from 0, and "C" cannot.
    args.read(TowerRequest.FROM, name -> pegs.requireKnown(name, Purpose.GUESSING))
        .ifPresent(name -> fields.put(TowerRequest.FROM.name(), name));
    args.read(
            TowerRequest.TO,
            name -> pegs.meansAny(name) ? name : pegs.requireKnown(name, Purpose.GUESSING))
        .ifPresent(name -> fields.put(TowerRequest.TO.name(), name));
    return fields;
  }

  /** The most pegs that a row can have under these flags. */
  private static int mostPegs(Arguments args) {
    if (args.has(Pegs.COUNT)) {
      return args.get(Pegs.COUNT);
    }
    return args.get(Pegs.NAMES)
        .map(names -> Math.max(Position.MIN_PEGS, names.size()))
        .orElse(Position.MAX_PEGS);
  }
}
