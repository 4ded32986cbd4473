package hanoi.core;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A tower on three pegs under a rule. If the largest disk may go straight to its goal, the plan has
 * the usual three parts; if not, the disk goes by the third peg, and the plan has five.
 *
 * <p>The adjacent rule goes back to Scorer, Grundy and Smith (1944), and takes 3ⁿ − 1 moves from
 * end to end. The cyclic rule's lengths grow as (1 + √3)ⁿ; OEIS A005665 has them, and lists
 * Atkinson's paper of 1981. All lengths together cost O(n) additions.
 */
final class RuledTower extends Plan {

  private final Rule rule;

  /** The length of every lower tower, by height, source and target. The parts share it. */
  private final BigInteger[][][] lengths;

  private final int disks;
  private final int from;
  private final int to;

  private RuledTower(Rule rule, BigInteger[][][] lengths, int disks, int from, int to) {
    this.rule = rule;
    this.lengths = lengths;
    this.disks = disks;
    this.from = from;
    this.to = to;
  }

  static Plan of(Rule rule, int disks, int from, int to) {
    BigInteger[][][] lengths = new BigInteger[disks + 1][4][4];
    for (int height = 0; height <= disks; height++) {
      for (int source = 1; source <= 3; source++) {
        for (int target = 1; target <= 3; target++) {
          if (source != target) {
            lengths[height][source][target] =
                totalLength(new RuledTower(rule, lengths, height, source, target).parts());
          }
        }
      }
    }
    return new RuledTower(rule, lengths, disks, from, to);
  }

  @Override
  public BigInteger length() {
    return lengths[disks][from][to];
  }

  @Override
  List<Plan> parts() {
    if (disks == 0) {
      return List.of();
    }
    int via = Transfer.third(from, to);
    return rule.allows(from, to)
        ? List.of(smaller(from, via), Transfer.move(disks, from, to), smaller(via, to))
        : List.of(
            smaller(from, to),
            Transfer.move(disks, from, via),
            smaller(to, from),
            Transfer.move(disks, via, to),
            smaller(from, to));
  }

  private Plan smaller(int source, int target) {
    return new RuledTower(rule, lengths, disks - 1, source, target);
  }

  @Override
  boolean jumpToEnd(byte[] pegOfDisk) {
    Arrays.fill(pegOfDisk, 1, disks + 1, (byte) to);
    return true;
  }

  @Override
  boolean recurs() {
    return true;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RuledTower that
        && rule == that.rule
        && disks == that.disks
        && from == that.from
        && to == that.to;
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(new int[] {disks, from, to});
  }
}
