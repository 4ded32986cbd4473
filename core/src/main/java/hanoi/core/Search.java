package hanoi.core;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.Validate;

/**
 * The shortest path between two positions on more than three pegs, by breadth-first search from
 * both ends. Where paths tie, each move takes the smallest disk that it can, to the leftmost peg.
 *
 * <p>A position is a number with a digit for each disk's peg. A side keeps two bits for each
 * position: its distance modulo three, which is enough to tell a nearer neighbour from a farther
 * one.
 */
final class Search extends Plan {

  private static final int MAX_POSITIONS = 1 << 24;

  private final int disks;

  /** The pegs that take part, by their digit. */
  private final int[] pegs;

  /** What one step of each disk's digit adds to a position. */
  private final int[] weights;

  private final List<Plan> moves = new ArrayList<>();

  /** A search in which only disks 1 to {@code disks} move; the larger ones are in their places. */
  Search(Position start, Position goal, int disks) {
    Validate.isTrue(
        Math.pow(start.pegs(), disks) <= MAX_POSITIONS,
        "on %s pegs a search moves at most %s disks, not counting the largest that are in place, but here %s must move",
        start.pegs(),
        mostDisks(start.pegs()),
        disks);
    this.disks = disks;
    this.pegs = usefulPegs(start, goal);
    this.weights = IntStream.iterate(1, weight -> weight * pegs.length).limit(disks + 1L).toArray();
    Side ahead = new Side(encode(start));
    Side behind = new Side(encode(goal));
    while (!ahead.frontier.intersects(behind.frontier)) {
      (ahead.frontier.cardinality() <= behind.frontier.cardinality() ? ahead : behind)
          .advance(any -> true);
    }
    // From the meeting places, the goal's side goes on to the start, along shortest paths only.
    behind.frontier.and(ahead.frontier);
    for (int left = ahead.distance - 1; left >= 0; left--) {
      int distance = left;
      behind.advance(position -> ahead.hasAt(position, distance));
    }
    descend(encode(start), behind);
  }

  private static int mostDisks(int pegs) {
    int disks = 0;
    while (Math.pow(pegs, disks + 1) <= MAX_POSITIONS) {
      disks++;
    }
    return disks;
  }

  /**
   * Pegs that are empty at both ends are all alike, and no path needs more of them than there are
   * disks.
   */
  private int[] usefulPegs(Position start, Position goal) {
    BitSet useful = new BitSet();
    for (int disk = 1; disk <= disks; disk++) {
      useful.set(start.pegOf(disk));
      useful.set(goal.pegOf(disk));
    }
    for (int spares = 0; spares < disks; spares++) {
      useful.set(useful.nextClearBit(1));
    }
    return useful.stream().filter(peg -> peg <= start.pegs()).toArray();
  }

  private int encode(Position position) {
    return IntStream.range(0, disks)
        .map(disk -> weights[disk] * ArrayUtils.indexOf(pegs, position.pegOf(disk + 1)))
        .sum();
  }

  /**
   * Fills the array with the positions one move away, in the order that breaks ties, and counts
   * them.
   */
  private int neighbours(int position, int[] found) {
    int count = 0;
    int covered = 0;
    for (int disk = 0, digits = position; disk < disks; disk++, digits /= pegs.length) {
      int from = digits % pegs.length;
      // A peg is covered once a smaller disk is on it: nothing larger can leave it or join it.
      if ((covered & (1 << from)) == 0) {
        covered |= 1 << from;
        for (int free = ~covered & ((1 << pegs.length) - 1); free != 0; free &= free - 1) {
          found[count++] = position + (Integer.numberOfTrailingZeros(free) - from) * weights[disk];
        }
      }
    }
    return count;
  }

  private void descend(int start, Side behind) {
    int[] next = new int[disks * pegs.length];
    for (int position = start, left = behind.distance - 1; left >= 0; left--) {
      int distance = left;
      int after =
          Arrays.stream(next, 0, neighbours(position, next))
              .filter(near -> behind.hasAt(near, distance))
              .findFirst()
              .orElseThrow();
      int disk = disks - 1;
      while (peg(position, disk) == peg(after, disk)) {
        disk--;
      }
      moves.add(Transfer.move(disk + 1, peg(position, disk), peg(after, disk)));
      position = after;
    }
  }

  private int peg(int position, int disk) {
    return pegs[position / weights[disk] % pegs.length];
  }

  /** The positions that one end has reached. */
  private final class Side {

    private static final int MARKS_PER_WORD = Integer.SIZE / 2;

    /** For each position, 0 if it is not reached, or else 1 + its distance modulo three. */
    private final int[] marks = new int[weights[disks] / MARKS_PER_WORD + 1];

    BitSet frontier = new BitSet();
    int distance;

    Side(int end) {
      reach(end);
    }

    void advance(IntPredicate wanted) {
      BitSet last = frontier;
      frontier = new BitSet(weights[disks]);
      distance++;
      int[] next = new int[disks * pegs.length];
      for (int position = last.nextSetBit(0);
          position >= 0;
          position = last.nextSetBit(position + 1)) {
        for (int i = neighbours(position, next) - 1; i >= 0; i--) {
          if (mark(next[i]) == 0 && wanted.test(next[i])) {
            reach(next[i]);
          }
        }
      }
    }

    /** Whether a position lies at this distance. It must be at most one move nearer or farther. */
    boolean hasAt(int position, int steps) {
      return mark(position) == 1 + steps % 3;
    }

    private int mark(int position) {
      return (marks[position / MARKS_PER_WORD] >>> (2 * (position % MARKS_PER_WORD))) & 3;
    }

    private void reach(int position) {
      marks[position / MARKS_PER_WORD] |= (1 + distance % 3) << (2 * (position % MARKS_PER_WORD));
      frontier.set(position);
    }
  }

  @Override
  public BigInteger length() {
    return BigInteger.valueOf(moves.size());
  }

  @Override
  List<Plan> parts() {
    return moves;
  }
}
