package hanoi.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SearchTest {

  @ParameterizedTest
  @CsvSource({"4, 0", "4, 1", "4, 2", "4, 3", "4, 4", "5, 3", "9, 2"})
  void everyPairOfPositionsGetsTheFirstShortestPath(int pegs, int disks) {
    Set<Board> boards = Board.tower(disks, pegs, 1).distances().keySet();
    assertThat(boards).hasSize((int) Math.pow(pegs, disks));
    for (Board goal : boards) {
      Map<Board, Integer> distances = goal.distances();
      for (Board start : boards) {
        Plan plan = Puzzle.between(start.position(), goal.position()).plan();
        List<List<Integer>> moves = Board.moves(plan, Solvers.GRAY);
        assertThat(moves).isEqualTo(start.firstShortestPath(distances));
        assertThat(plan.length()).isEqualTo((int) distances.get(start));
        assertThat(start.after(moves)).isEqualTo(goal);
      }
    }
  }

  /** OEIS A007664 and A007665, and 2n - 1 where every disk has a peg to itself. */
  @ParameterizedTest
  @CsvSource({"4, 10, 49", "4, 12, 81", "5, 10, 31", "16, 6, 11"})
  void findsFrameStewartsLengthBetweenTwoTowers(int pegs, int disks, int length) {
    Board start = Board.tower(disks, pegs, 1);
    Board goal = Board.tower(disks, pegs, pegs);
    List<List<Integer>> moves =
        Board.moves(Puzzle.between(start.position(), goal.position()).plan(), Solvers.STACK);
    assertThat(moves).hasSize(length);
    assertThat(start.after(moves)).isEqualTo(goal);
  }

  @ParameterizedTest
  @CsvSource({"4, 12", "5, 10", "6, 9", "8, 8", "16, 6"})
  void onlyTheDisksThatMustMoveCountTowardsTheLimit(int pegs, int most) {
    List<Integer> pegOfDisk = new ArrayList<>(Collections.nCopies(1000, 1));
    Position goal = new Board(pegs, List.copyOf(pegOfDisk)).position();
    pegOfDisk.set(2, 2);
    assertThat(Puzzle.between(new Board(pegs, pegOfDisk).position(), goal).plan().length())
        .isEqualTo(5);
    pegOfDisk.set(most, 2);
    assertThatThrownBy(() -> Puzzle.between(new Board(pegs, pegOfDisk).position(), goal))
        .hasMessageContaining("at most " + most + " disks");
  }

  @Test
  void windowsAndPositionsFollow() {
    Board start = new Board(4, List.of(1, 2, 1, 3, 1));
    Puzzle puzzle = Puzzle.between(start.position(), Position.tower(5, 4, 4));
    List<List<Integer>> all = Board.moves(puzzle.plan(), Solvers.RECURSIVE);
    assertThat(
            Board.moves(puzzle.plan().window(BigInteger.TWO, BigInteger.valueOf(6)), Solvers.GRAY))
        .isEqualTo(all.subList(1, 6));
    assertThat(puzzle.positionAfter(BigInteger.valueOf(6)))
        .isEqualTo(start.after(all.subList(0, 6)).position());
  }
}
