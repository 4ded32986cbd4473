package hanoi.core;

import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PuzzleTest {
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4, 5})
  void everyPairOfPositionsAgreesWithBreadthFirstSearch(int disks) {
    Set<Board> boards = Board.tower(disks, 3, 1).distances().keySet();
    assertThat(boards).hasSize((int) Math.pow(3, disks));
    for (Board start : boards) {
      start
          .distances()
          .forEach(
              (goal, distance) ->
                  assertSolves(
                      Puzzle.between(start.position(), goal.position()), start, goal, distance));
    }
  }

  @ParameterizedTest
  @CsvSource({"4, 7", "5, 6"})
  void smallTowersOnMorePegsAgreeWithBreadthFirstSearch(int pegs, int mostDisks) {
    for (int disks = 0; disks <= mostDisks; disks++) {
      Board start = Board.tower(disks, pegs, 2);
      Map<Board, Integer> distances = start.distances();
      for (int to : new int[] {1, 3, pegs}) {
        Board goal = Board.tower(disks, pegs, to);
        assertSolves(Puzzle.tower(disks, pegs, 2, to), start, goal, distances.get(goal));
      }
    }
  }

  @Test
  void frameStewartFollowsItsRecurrenceAndParksTheFewestOnTheLeftmostPeg() {
    long[][] best = new long[17][41];
    Arrays.setAll(best[3], disks -> (1L << disks) - 1);
    for (int pegs = 4; pegs <= 16; pegs++) {
      best[pegs][1] = 1;
      for (int disks = 2; disks <= 40; disks++) {
        best[pegs][disks] = Long.MAX_VALUE;
        int fewest = 0;
        for (int parked = 1; parked < disks; parked++) {
          long length = 2 * best[pegs][parked] + best[pegs - 1][disks - parked];
          if (length < best[pegs][disks]) {
            best[pegs][disks] = length;
            fewest = parked;
          }
        }
        Puzzle puzzle = Puzzle.tower(disks, pegs, 1, pegs);
        assertSolves(
            puzzle,
            Board.tower(disks, pegs, 1),
            Board.tower(disks, pegs, pegs),
            (int) best[pegs][disks]);
        assertThat(puzzle.positionAfter(BigInteger.valueOf(best[pegs][fewest])).stack(2))
            .hasSize(fewest);
        assertThat(
                puzzle
                    .positionAfter(BigInteger.valueOf(best[pegs][disks] - best[pegs][fewest]))
                    .stack(2))
            .hasSize(fewest);
      }
    }
  }

  @Test
  void whereTwoPathsTieTheLargestDiskMovesOnce() {
    Puzzle swap =
        Puzzle.between(
            new Board(3, List.of(3, 1)).position(), new Board(3, List.of(1, 3)).position());
    assertThat(Board.moves(swap.plan(), Solvers.GRAY))
        .containsExactly(List.of(1, 3, 2), List.of(2, 1, 3), List.of(1, 2, 1));
  }

  @Property(seed = "1", tries = 400)
  void windowsAndPositionsAgreeWithTheFullList(
      @ForAll @IntRange(max = 9) int disks,
      @ForAll @IntRange(min = 2, max = 6) int pegsOrTwoForPositions,
      @ForAll Solvers solver,
      @ForAll long seed) {
    Random random = new Random(seed);
    int pegs = pegsOrTwoForPositions;
    Board start = pegs == 2 ? Board.random(disks, random) : Board.tower(disks, pegs, 1);
    Puzzle puzzle =
        pegs == 2
            ? Puzzle.between(start.position(), Board.random(disks, random).position())
            : Puzzle.tower(disks, pegs, 1, pegs);
    List<List<Integer>> all = Board.moves(puzzle.plan(), Solvers.RECURSIVE);
    int last = random.nextInt(all.size() + 1);
    int skipped = random.nextInt(last + 1);

    Plan window = puzzle.plan().window(BigInteger.valueOf(skipped + 1), BigInteger.valueOf(last));

    assertThat(Board.moves(window, solver)).isEqualTo(all.subList(skipped, last));
    assertThat(window.stream().map(move -> List.of(move.disk(), move.from(), move.to())))
        .isEqualTo(all.subList(skipped, last));
    assertThat(puzzle.positionAfter(BigInteger.valueOf(last)))
        .isEqualTo(start.after(all.subList(0, last)).position());
  }

  @Test
  void reachesTheMiddleOfTheTallestTower() {
    Puzzle puzzle = Puzzle.tower(100_000);
    BigInteger middle = ONE.shiftLeft(99_999);
    assertThat(Board.moves(puzzle.plan().window(middle, middle.add(ONE)), Solvers.STACK))
        .containsExactly(List.of(100_000, 1, 3), List.of(1, 2, 3));
    assertThat(puzzle.positionAfter(middle).stack(2)).hasSize(99_999);
  }

  @Test
  void movesArePulledLazilyFromTheTallestTower() {
    Plan plan = Puzzle.tower(100_000).plan();
    assertThat(plan.stream().limit(2)).containsExactly(new Move(1, 1, 2), new Move(2, 1, 3));
    assertThat(plan.iterator().next()).isEqualTo(new Move(1, 1, 2));
    assertThat(Puzzle.tower(0).plan().iterator().hasNext()).isFalse();
  }

  @Test
  void refusesWhatIsNoPuzzle() {
    assertThatThrownBy(() -> Puzzle.tower(100_001)).hasMessageContaining("100000 disks");
    assertThatThrownBy(() -> Puzzle.tower(3, 17, 1, 2)).hasMessageContaining("3 to 16 pegs");
    assertThatThrownBy(() -> Puzzle.tower(3, 3, 1, 4)).hasMessageContaining("no peg 4");
    assertThatThrownBy(() -> Puzzle.tower(3, 3, 2, 2)).hasMessageContaining("another peg");
    assertThatThrownBy(() -> Puzzle.between(Position.tower(2, 3, 1), Position.tower(3, 3, 2)))
        .hasMessageContaining("same disks");
    assertThatThrownBy(() -> Puzzle.between(Position.tower(2, 4, 1), Position.tower(2, 3, 2)))
        .hasMessageContaining("same pegs");
  }

  private static void assertSolves(Puzzle puzzle, Board start, Board goal, int length) {
    List<List<Integer>> moves = Board.moves(puzzle.plan(), Solvers.RECURSIVE);
    assertThat(puzzle.plan().length()).isEqualTo(length);
    assertThat(moves).hasSize(length);
    assertThat(start.after(moves)).isEqualTo(goal);
  }
}
