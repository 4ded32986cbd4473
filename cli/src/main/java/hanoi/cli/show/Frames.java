package hanoi.cli.show;

import static java.math.BigInteger.ONE;

import hanoi.cli.io.Streams;
import hanoi.core.Move;
import hanoi.core.Position;
import hanoi.core.Puzzle;
import hanoi.formats.Listing;
import hanoi.formats.PegNames;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The moves to be shown, and the position before the first and after each.
 *
 * @param skipped the number of moves of the solution before these
 * @param total the number of moves in the whole solution
 */
public record Frames(
    List<Move> moves, List<Position> positions, PegNames names, long skipped, long total) {
  public static final int MAX_DISKS = 30;
  public static final int MAX_MOVES = 1023;

  /** The frames of a listing, unless it is past the limits. */
  public static Frames of(Puzzle puzzle, Listing listing, PegNames names) {
    BigInteger skipped = listing.skipped();
    List<Move> moves =
        puzzle.plan().window(skipped.add(ONE), skipped.add(listing.length())).stream().toList();
    List<Position> positions =
        IntStream.rangeClosed(0, moves.size())
            .mapToObj(made -> puzzle.positionAfter(skipped.add(BigInteger.valueOf(made))))
            .toList();
    return new Frames(
        moves, positions, names, skipped.longValueExact(), puzzle.plan().length().longValueExact());
  }

  int disks() {
    return positions.get(0).disks();
  }

  int pegs() {
    return positions.get(0).pegs();
  }

  /** The number and the words of the move that led to a position. */
  String caption(int frame) {
    String count = (skipped + frame) + "/" + total + ": ";
    if (frame == 0) {
      return count + "start";
    }
    Move move = moves.get(frame - 1);
    String words = "move disk %s from peg %s to peg %s";
    return count + words.formatted(move.disk(), names.name(move.from()), names.name(move.to()));
  }

  List<String> picture(int frame) {
    return Picture.draw(positions.get(frame), names).toList();
  }

  /** Writes each position under its move. */
  public void print(Streams streams) {
    for (int frame = 0; frame < positions.size(); frame++) {
      String picture = String.join("\n", picture(frame));
      streams.print((frame == 0 ? "" : "\n") + caption(frame) + "\n" + picture + "\n");
    }
  }
}
