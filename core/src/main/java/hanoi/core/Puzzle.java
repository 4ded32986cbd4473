package hanoi.core;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.Validate;
import org.jspecify.annotations.Nullable;

/** A start, a goal, and the shortest known plan between them. Puzzles are immutable. */
public final class Puzzle {
  /** The tallest tower under a restricted rule, whose plan keeps the lengths of all lower ones. */
  public static final int MAX_DISKS_UNDER_RULE = 1000;

  private final Position start;
  private final Position goal;
  private final Plan plan;
  private final Rule rule;

  /** A puzzle for each peg, if any will do. */
  private final List<Puzzle> alternatives;

  private Puzzle(Position start, Position goal, Plan plan, Rule rule) {
    this(start, goal, plan, rule, List.of());
  }

  private Puzzle(Position start, Position goal, Plan plan, Rule rule, List<Puzzle> alternatives) {
    this.alternatives = alternatives;
    this.rule = rule;
    this.start = start;
    this.goal = goal;
    this.plan = plan;
  }

  /**
   * The classic puzzle: a tower goes from the first of three pegs to the last.
   *
   * @param disks the height of the tower, from 0 to {@value Position#MAX_DISKS}
   * @return that puzzle
   * @throws IllegalArgumentException if the height is out of range
   */
  public static Puzzle tower(int disks) {
    return tower(disks, 3, 1, 3);
  }

  /**
   * A tower goes from one peg to another. Above three pegs the plan is Frame–Stewart's, which is
   * proven shortest for four pegs and is the best known for more. Where its choices tie, the fewest
   * disks are parked, on the leftmost spare peg.
   *
   * @param disks the height of the tower, from 0 to {@value Position#MAX_DISKS}
   * @param pegs the number of pegs, from {@value Position#MIN_PEGS} to {@value Position#MAX_PEGS}
   * @param from the peg on which the tower stands, counted from 1
   * @param to another peg, on which it must end
   * @return that puzzle
   * @throws IllegalArgumentException if an argument is out of range, or the two pegs are the same
   */
  public static Puzzle tower(int disks, int pegs, int from, int to) {
    Validate.isTrue(from != to, "the tower must go to another peg");
    return new Puzzle(
        Position.tower(disks, pegs, from),
        Position.tower(disks, pegs, to),
        FrameStewart.tower(disks, pegs, from, to),
        Rule.CLASSIC);
  }

  /**
   * A tower goes from one of three pegs to another, under a rule.
   *
   * @param disks the height of the tower; under a restricted rule, at most {@value
   *     #MAX_DISKS_UNDER_RULE}
   * @param from the peg on which the tower stands, counted from 1
   * @param to another peg, on which it must end
   * @param rule between which pegs a disk may move
   * @return that puzzle
   * @throws IllegalArgumentException if an argument is out of range, or the two pegs are the same
   */
  public static Puzzle tower(int disks, int from, int to, Rule rule) {
    Puzzle classic = tower(disks, 3, from, to);
    if (rule == Rule.CLASSIC) {
      return classic;
    }
    Validate.isTrue(
        disks <= MAX_DISKS_UNDER_RULE, "a rule is for at most %s disks", MAX_DISKS_UNDER_RULE);
    return new Puzzle(classic.start, classic.goal, RuledTower.of(rule, disks, from, to), rule);
  }

  /**
   * Any two positions, by a shortest path. The largest disks that are already in place never move.
   *
   * <p>On more than three pegs the path is searched for, and pegs to the power of the other disks
   * may be 2<sup>24</sup> at most. Where paths tie, each move takes the smallest disk that it can,
   * to the leftmost peg.
   *
   * <p>On three pegs the largest misplaced disk moves once or twice, and once at a tie. Both ways
   * are measured, in O(n) steps. The abstract of Romik's arXiv:math/0310109 describes an automaton
   * that tells sooner which is shorter.
   *
   * @param start where the disks begin
   * @param goal where they must end
   * @return that puzzle
   * @throws IllegalArgumentException if the two differ in their disks or pegs, or the search would
   *     be too large
   */
  public static Puzzle between(Position start, Position goal) {
    Validate.isTrue(start.pegs() == goal.pegs(), "start and goal must have the same pegs");
    Validate.isTrue(start.disks() == goal.disks(), "start and goal must have the same disks");
    return new Puzzle(start, goal, shortestPath(start, goal), Rule.CLASSIC);
  }

  private static Plan shortestPath(Position start, Position goal) {
    int largest = start.disks();
    while (largest > 0 && start.pegOf(largest) == goal.pegOf(largest)) {
      largest--;
    }
    if (largest == 0) {
      return new Sequence();
    }
    if (start.pegs() > 3) {
      return new Search(start, goal, largest);
    }
    int from = start.pegOf(largest);
    int to = goal.pegOf(largest);
    int via = Transfer.third(from, to);
    int smaller = largest - 1;
    Plan direct =
        new Sequence(
            Gathering.gather(start, smaller, via),
            Transfer.move(largest, from, to),
            Gathering.scatter(via, smaller, goal));
    // Two moves of the largest disk pay off when the smaller ones are far from the third peg.
    Plan detour =
        new Sequence(
            Gathering.gather(start, smaller, to),
            Transfer.move(largest, from, via),
            Transfer.tower(smaller, to, from),
            Transfer.move(largest, via, to),
            Gathering.scatter(from, smaller, goal));
    return detour.length().compareTo(direct.length()) < 0 ? detour : direct;
  }

  /**
   * Tells where the disks begin.
   *
   * @return the first position
   */
  public Position start() {
    return start;
  }

  /**
   * Tells where the disks must end.
   *
   * @return the position after the last move of the {@link #plan}
   */
  public Position goal() {
    return goal;
  }

  /**
   * Lists the positions at which an answer may end.
   *
   * @return the goal alone, unless {@link #toAnyPeg} made this puzzle
   */
  public List<Position> goals() {
    return alternatives.isEmpty()
        ? List.of(goal)
        : alternatives.stream().map(Puzzle::goal).toList();
  }

  /**
   * Lets an answer leave the whole tower on any peg that it does not start on. An answer is then
   * measured against the shortest way to the peg that it chose.
   *
   * @return a puzzle with this one's start, goal and plan, and with those further {@link #goals}
   * @throws IllegalArgumentException under a restricted rule
   */
  public Puzzle toAnyPeg() {
    Validate.isTrue(rule == Rule.CLASSIC, "under a rule, the tower's last peg must be named");
    List<Puzzle> towers = new ArrayList<>();
    int from = start.towerPeg();
    for (int peg = 1; peg <= start.pegs(); peg++) {
      if (peg != from) {
        towers.add(
            from == 0
                ? between(start, Position.tower(start.disks(), start.pegs(), peg))
                : tower(start.disks(), start.pegs(), from, peg));
      }
    }
    return new Puzzle(start, goal, plan, rule, towers);
  }

  /** The puzzle that an answer has solved if it ends here, or else null. */
  @Nullable Puzzle solvedAt(Position end) {
    return alternatives.stream()
        .filter(puzzle -> puzzle.goal.equals(end))
        .findAny()
        .orElse(goal.equals(end) ? this : null);
  }

  boolean hasAlternatives() {
    return !alternatives.isEmpty();
  }

  /**
   * Finds the shortest way from a position to the nearest goal.
   *
   * @param position any position of this puzzle's disks
   * @return that way; empty on more than three pegs, and under a restricted rule
   * @throws IllegalArgumentException if the position has other disks or pegs than the puzzle
   */
  public Optional<Plan> restFrom(Position position) {
    return position.pegs() == Position.MIN_PEGS && rule == Rule.CLASSIC
        ? goals().stream()
            .map(end -> between(position, end).plan)
            .min(Comparator.comparing(Plan::length))
        : Optional.empty();
  }

  /**
   * Tells between which pegs a disk may move.
   *
   * @return the rule
   */
  public Rule rule() {
    return rule;
  }

  /**
   * Gives the solution, whose moves are found only when they are asked for.
   *
   * @return the shortest known plan from the start to the goal
   */
  public Plan plan() {
    return plan;
  }

  /**
   * Finds where the disks are in the middle of the solution, without playing a move.
   *
   * @param moves how many moves of the {@link #plan} have been made
   * @return the position after them
   * @throws IllegalArgumentException if that number is negative, or more than the plan's length
   */
  public Position positionAfter(BigInteger moves) {
    Validate.isTrue(moves.signum() >= 0, "the number of moves cannot be negative");
    return start.after(plan.window(ONE, moves));
  }
}
