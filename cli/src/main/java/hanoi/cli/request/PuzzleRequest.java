package hanoi.cli.request;

import static hanoi.cli.args.Refusals.require;

import hanoi.cli.args.Arguments;
import hanoi.cli.args.Flag;
import hanoi.cli.args.Value;
import hanoi.cli.io.Failure;
import hanoi.cli.io.Streams;
import hanoi.core.Position;
import hanoi.core.Puzzle;
import hanoi.formats.Positions;
import hanoi.formats.text.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** A puzzle as flags or a row ask for it: a tower to move, or the way between two positions. */
public final class PuzzleRequest {
  public static final Value<Integer> DISK_COUNT = Value.wholeNumber(0, Position.MAX_DISKS, "disks");

  public static final Flag<Integer> DISKS =
      Flag.operand("N", DISK_COUNT)
          .help("The number of disks, 0 to " + Position.MAX_DISKS + ".")
          .required();

  public static final Flag<Optional<String>> START =
      Flag.option("start", "POSITION", Value.text())
          .help("Start here: pegs left to right, each bottom to top, as in 3//2,1; or @FILE.")
          .optional();

  public static final Flag<Optional<String>> GOAL =
      Flag.option("goal", "POSITION", Value.text())
          .help("End here, in the same notation.")
          .optional();

  /** All that describes a puzzle, but for its number of disks. */
  public static final List<Flag<?>> FLAGS =
      Stream.concat(Stream.of(START, GOAL), TowerRequest.FLAGS.stream()).toList();

  private final Arguments args;
  private final TowerRequest tower;

  /** Reads the {@link #FLAGS}. */
  public PuzzleRequest(Arguments args, Purpose purpose) {
    this.args = args;
    this.tower = new TowerRequest(args, purpose);
  }

  public Arguments args() {
    return args;
  }

  public TowerRequest tower() {
    return tower;
  }

  public Pegs pegs() {
    return tower.pegs();
  }

  /** Whether a position takes the place of the whole tower, at either end. */
  public boolean hasPosition() {
    return args.has(START) || args.has(GOAL);
  }

  /** The puzzle of a command line, where a position may be in a file. */
  public Puzzle puzzle(int disks, Streams streams) {
    return puzzle(disks, text -> readPosition(text, disks, streams));
  }

  /** The puzzle of a row, which may name no file. */
  public Puzzle puzzleOfRow(int disks) {
    return puzzle(disks, text -> Positions.parse(text, disks, pegs().count()));
  }

  private Puzzle puzzle(int disks, Function<String, Position> reader) {
    Puzzle puzzle =
        BadInputException.fromCore(
            () -> hasPosition() ? between(disks, reader) : tower.puzzle(disks));
    if (!tower.endsAnywhere()) {
      return puzzle;
    }
    tower.requireNoRule(args.label(TowerRequest.TO) + " any");
    return BadInputException.fromCore(puzzle::toAnyPeg);
  }

  private Puzzle between(int disks, Function<String, Position> reader) {
    tower.requireNoRule(args.label(START) + " or " + args.label(GOAL));
    requireNotBoth(TowerRequest.FROM, START, "begin");
    requireNotBoth(TowerRequest.TO, GOAL, "end");
    return Puzzle.between(
        args.read(START, reader).orElse(Position.tower(disks, pegs().count(), tower.first())),
        args.read(GOAL, reader).orElse(Position.tower(disks, pegs().count(), tower.last())));
  }

  private void requireNotBoth(Flag<?> peg, Flag<?> position, String verb) {
    String both = "%s and %s both say where the disks %s; give one of them";
    require(
        !args.has(peg) || !args.has(position), both, args.label(peg), args.label(position), verb);
  }

  private Position readPosition(String text, int disks, Streams streams) {
    if (!text.startsWith("@")) {
      return Positions.parse(text, disks, pegs().count());
    }
    // Standard input may hold an answer, so a dash is a plain name here.
    String file = text.substring(1);
    try (InputStream in = streams.open(file.equals(Streams.DASH) ? "./-" : file)) {
      return Positions.read(in, disks, pegs().count());
    } catch (IOException e) {
      throw Failure.reading(file, e);
    }
  }
}
