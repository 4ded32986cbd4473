package hanoi.cli;

import hanoi.cli.io.Failure;
import hanoi.core.Position;
import hanoi.core.Puzzle;
import hanoi.core.Rule;
import hanoi.formats.BadInputException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A puzzle as a user describes it, in flags or in a row. */
public record PuzzleSpec(
    String disks, PegSpec pegs, @Nullable String start, @Nullable String goal) {

  /** Reads a position, or finds it by its name. */
  public interface PositionReader {
    Position read(String text, int disks, int pegs);
  }

  public Puzzle puzzle(PositionReader reader) {
    int diskCount =
        Flags.number(
            pegs.prefix().isEmpty() ? "disks" : "N", disks, 0, Position.MAX_DISKS, "disks");
    // A bad list of names is refused also where no peg is named.
    pegs.names();
    Puzzle puzzle = start == null && goal == null ? tower(diskCount) : between(diskCount, reader);
    if (!pegs.endsAnywhere()) {
      return puzzle;
    }
    pegs.requireNoRule(pegs.prefix() + "to any");
    return fromCore(puzzle::toAnyPeg);
  }

  private Puzzle tower(int diskCount) {
    pegs.requireTower();
    if (diskCount > Puzzle.MAX_DISKS_UNDER_RULE) {
      pegs.requireNoRule("more than " + Puzzle.MAX_DISKS_UNDER_RULE + " disks");
    }
    return pegs.pegs() == 3
        ? Puzzle.tower(diskCount, pegs.first(), pegs.last(), pegs.rule())
        : Puzzle.tower(diskCount, pegs.pegs(), pegs.first(), pegs.last());
  }

  private Puzzle between(int diskCount, PositionReader reader) {
    pegs.requireNoRule(pegs.prefix() + "start or " + pegs.prefix() + "goal");
    requireOneOf(pegs.from() != null && start != null, "from", "start", "begin");
    requireOneOf(pegs.to() != null && goal != null, "to", "goal", "end");
    Position first =
        position("start", start, Position.tower(diskCount, pegs.pegs(), pegs.first()), reader);
    Position last =
        position("goal", goal, Position.tower(diskCount, pegs.pegs(), pegs.last()), reader);
    return fromCore(() -> Puzzle.between(first, last));
  }

  private void requireOneOf(boolean bothGiven, String peg, String position, String verb) {
    if (bothGiven) {
      throw new BadInputException(
          "%s%s and %1$s%s both say where the disks %s; give one of them"
              .formatted(pegs.prefix(), peg, position, verb));
    }
  }

  private Position position(
      String setting, @Nullable String text, Position tower, PositionReader reader) {
    return text == null
        ? tower
        : Flags.blaming(
            pegs.prefix() + setting, () -> reader.read(text, tower.disks(), tower.pegs()));
  }

  private static Puzzle fromCore(Supplier<Puzzle> step) {
    try {
      return step.get();
    } catch (IllegalArgumentException pastTheLimit) {
      throw new BadInputException(Failure.reason(pastTheLimit));
    }
  }

  /** Whether an answer that stops short here would pass if any last peg would do. */
  boolean wouldTakeAnyPeg(Position end) {
    return start == null
        && goal == null
        && pegs.rule() == Rule.CLASSIC
        && end.towerPeg() > 0
        && end.towerPeg() != pegs.first();
  }
}
