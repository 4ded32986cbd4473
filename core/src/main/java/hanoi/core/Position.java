package hanoi.core;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Validate;
import org.jspecify.annotations.Nullable;

/** Where every disk is. Positions are immutable and always legal. */
public final class Position {
  /** The most disks in a position. */
  public static final int MAX_DISKS = 100_000;

  /** The fewest pegs on a board. */
  public static final int MIN_PEGS = 3;

  /** The most pegs on a board. */
  public static final int MAX_PEGS = 16;

  private final int pegs;

  /** The peg that each disk is on. Slot 0 is unused. */
  private final byte[] pegOfDisk;

  private Position(int disks, int pegs) {
    Validate.isTrue(disks >= 0 && disks <= MAX_DISKS, "there can be 0 to %s disks", MAX_DISKS);
    Validate.isTrue(
        pegs >= MIN_PEGS && pegs <= MAX_PEGS, "there can be %s to %s pegs", MIN_PEGS, MAX_PEGS);
    this.pegs = pegs;
    this.pegOfDisk = new byte[disks + 1];
  }

  /** A position from the peg of each disk. The array is neither copied nor checked. */
  Position(int pegs, byte[] pegOfDisk) {
    this.pegs = pegs;
    this.pegOfDisk = pegOfDisk;
  }

  /**
   * Puts all the disks on one peg.
   *
   * @param disks the height of the tower, from 0 to {@value Position#MAX_DISKS}
   * @param pegs the number of pegs, from {@value Position#MIN_PEGS} to {@value Position#MAX_PEGS}
   * @param peg the peg that holds the disks, counted from 1
   * @return that position
   * @throws IllegalArgumentException if an argument is out of range
   */
  public static Position tower(int disks, int pegs, int peg) {
    Position tower = new Position(disks, pegs);
    tower.requirePeg(peg);
    Arrays.fill(tower.pegOfDisk, 1, disks + 1, (byte) peg);
    return tower;
  }

  /**
   * Puts the disks in the given stacks.
   *
   * @param disks the number of disks, from 0 to {@value #MAX_DISKS}
   * @param stacks the disks of each peg from left to right, each from bottom to top
   * @return that position
   * @throws IllegalArgumentException if a disk is missing, repeated, unknown or on a smaller one,
   *     or if there are fewer than {@value #MIN_PEGS} stacks or more than {@value #MAX_PEGS}
   */
  public static Position of(int disks, List<List<Integer>> stacks) {
    Position position = new Position(disks, stacks.size());
    for (int peg = 1; peg <= stacks.size(); peg++) {
      int below = Integer.MAX_VALUE;
      for (int disk : stacks.get(peg - 1)) {
        Validate.isTrue(position.pegOf(disk) == 0, "disk %s is repeated", disk);
        Validate.isTrue(
            disk < below,
            "disk %s lies on the smaller disk %s; list each peg from bottom to top",
            disk,
            below);
        position.pegOfDisk[disk] = (byte) peg;
        below = disk;
      }
    }
    int missing = ArrayUtils.indexOf(position.pegOfDisk, (byte) 0, 1);
    Validate.isTrue(missing < 0, "disk %s is missing", missing);
    return position;
  }

  /**
   * Counts the disks on all the pegs.
   *
   * @return the number of disks
   */
  public int disks() {
    return pegOfDisk.length - 1;
  }

  /**
   * Counts the pegs, empty ones too.
   *
   * @return the number of pegs
   */
  public int pegs() {
    return pegs;
  }

  /**
   * Finds a disk.
   *
   * @param disk counted from 1, the smallest
   * @return the peg that it is on, counted from 1
   * @throws IllegalArgumentException if there is no such disk
   */
  public int pegOf(int disk) {
    if (disk < 1 || disk > disks()) {
      throw new IllegalArgumentException("there is no disk " + disk + " among " + disks());
    }
    return pegOfDisk[disk];
  }

  /**
   * Lists the disks on a peg.
   *
   * @param peg counted from 1
   * @return its disks from bottom to top, in a list that cannot be changed
   * @throws IllegalArgumentException if there is no such peg
   */
  public List<Integer> stack(int peg) {
    requirePeg(peg);
    List<Integer> stack = new ArrayList<>();
    for (int disk = disks(); disk >= 1; disk--) {
      if (pegOfDisk[disk] == peg) {
        stack.add(disk);
      }
    }
    return Collections.unmodifiableList(stack);
  }

  /**
   * Finds the peg that all the disks are on.
   *
   * @return that peg, or 0 if they are on several or there are none
   */
  public int towerPeg() {
    for (int disk = 2; disk <= disks(); disk++) {
      if (pegOfDisk[disk] != pegOfDisk[1]) {
        return 0;
      }
    }
    return disks() == 0 ? 0 : pegOfDisk[1];
  }

  /** Where a plan that starts here ends, found without playing it. */
  Position after(Plan plan) {
    Position end = new Position(pegs, pegOfDisk.clone());
    plan.walk(part -> part.jumpToEnd(end.pegOfDisk));
    return end;
  }

  private void requirePeg(int peg) {
    Validate.isTrue(peg >= 1 && peg <= pegs, "there is no peg %s", peg);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Position that
        && pegs == that.pegs
        && Arrays.equals(pegOfDisk, that.pegOfDisk);
  }

  @Override
  public int hashCode() {
    return 31 * pegs + Arrays.hashCode(pegOfDisk);
  }

  /** The pegs from left to right, each from bottom to top, as in {@code 3//2,1}. */
  @Override
  public String toString() {
    return IntStream.rangeClosed(1, pegs)
        .mapToObj(peg -> StringUtils.join(stack(peg), ','))
        .collect(joining("/"));
  }
}
