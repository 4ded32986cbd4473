package hanoi.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SolverContractTest {
  private static final int[][] PEG_ORDERS = {
    {1, 2, 3}, {1, 3, 2}, {2, 1, 3}, {2, 3, 1}, {3, 1, 2}, {3, 2, 1}, {16, 4, 9}
  };

  private static List<List<Integer>> moves(Solver solver, int disks, int[] pegs) {
    List<List<Integer>> moves = new ArrayList<>();
    solver.solve(
        disks, pegs[0], pegs[1], pegs[2], (disk, from, to) -> moves.add(List.of(disk, from, to)));
    return moves;
  }

  @ParameterizedTest
  @EnumSource
  void playsTheOneShortestLegalSolution(Solvers solver) {
    for (int[] pegs : PEG_ORDERS) {
      for (int disks = 0; disks <= 11; disks++) {
        List<List<Integer>> moves = moves(solver, disks, pegs);
        assertThat(moves).hasSize((1 << disks) - 1);
        assertThat(Board.tower(disks, 16, pegs[0]).after(moves))
            .isEqualTo(Board.tower(disks, 16, pegs[2]));
        for (Solver other : Solvers.values()) {
          assertThat(moves).isEqualTo(moves(other, disks, pegs));
        }
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void startsTheTallestTowerAndStopsWhenTheSinkThrows(Solvers solver) {
    MoveSink stopAtFirst =
        (disk, from, to) -> {
          throw new IllegalStateException(disk + ": " + from + " to " + to);
        };
    assertThatThrownBy(() -> solver.solve(62, 1, 2, 3, stopAtFirst)).hasMessage("1: 1 to 2");
    assertThatThrownBy(() -> Puzzle.tower(99_999).plan().play(solver, stopAtFirst))
        .hasMessage("1: 1 to 3");
  }

  @ParameterizedTest
  @EnumSource
  void refusesWhatItCannotPlay(Solvers solver) {
    assertThatThrownBy(() -> moves(solver, -1, PEG_ORDERS[0])).hasMessageContaining("0 to 62");
    assertThatThrownBy(() -> moves(solver, 63, PEG_ORDERS[0])).hasMessageContaining("0 to 62");
    assertThatThrownBy(() -> moves(solver, 3, new int[] {1, 2, 1})).hasMessageContaining("differ");
  }
}
