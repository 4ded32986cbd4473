package hanoi.core;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.apache.commons.lang3.ArrayUtils;

/**
 * The shortest way between a position's smallest disks and a tower of them, on three pegs. Each
 * disk that is out of place costs one move, plus the transfer of all smaller ones onto it.
 */
final class Gathering extends Plan {
  private final Position scattered;
  private final int disks;
  private final int peg;
  private final boolean backward;

  private Gathering(Position scattered, int disks, int peg, boolean backward) {
    this.scattered = scattered;
    this.disks = disks;
    this.peg = peg;
    this.backward = backward;
  }

  /** Takes disks 1 to {@code disks} from their places in {@code start} to one peg. */
  static Plan gather(Position start, int disks, int peg) {
    return new Gathering(start, disks, peg, false);
  }

  /** Takes disks 1 to {@code disks} from one peg to their places in {@code goal}. */
  static Plan scatter(int peg, int disks, Position goal) {
    return new Gathering(goal, disks, peg, true);
  }

  @Override
  public BigInteger length() {
    // Disk d costs 2^(d-1) moves, so the length is one bit per misplaced disk.
    BitSet bits = new BitSet(disks);
    forEachMisplaced((disk, from, to) -> bits.set(disk - 1));
    byte[] bytes = bits.toByteArray();
    ArrayUtils.reverse(bytes);
    return new BigInteger(1, bytes);
  }

  @Override
  List<Plan> parts() {
    List<Plan> lastFirst = new ArrayList<>();
    forEachMisplaced(
        (disk, from, to) -> {
          int spare = Transfer.third(from, to);
          lastFirst.add(
              backward ? Transfer.tower(disk - 1, to, spare) : Transfer.tower(disk - 1, spare, to));
          lastFirst.add(backward ? Transfer.move(disk, to, from) : Transfer.move(disk, from, to));
        });
    if (!backward) {
      Collections.reverse(lastFirst);
    }
    return lastFirst;
  }

  /** The first move of each disk that must make way or join the tower, largest first. */
  private void forEachMisplaced(MoveSink sink) {
    int target = peg;
    for (int disk = disks; disk >= 1; disk--) {
      int source = scattered.pegOf(disk);
      if (source != target) {
        sink.move(disk, source, target);
        target = Transfer.third(source, target);
      }
    }
  }
}
