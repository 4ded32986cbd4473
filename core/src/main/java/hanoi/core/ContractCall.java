package hanoi.core;

import java.util.ArrayList;
import java.util.List;

/**
 * One of the calls that {@link SolverContract} makes.
 *
 * @param disks the tower's height
 * @param from the peg on which it stands
 * @param via the spare peg
 * @param to the peg on which it must end
 * @param moves how many of its moves are asked for
 * @param isRepeat whether the same call was made just before
 */
record ContractCall(int disks, int from, int via, int to, long moves, boolean isRepeat) {
  private static final int TALLEST_PLAYED_WHOLE = 12;
  private static final int TALL_ONE_PLAYED_WHOLE = 20;
  private static final int MOVES_OF_A_TALL_TOWER = 1000;

  private record Route(int from, int via, int to) {}

  private static final List<Route> ROUTES =
      List.of(
          new Route(1, 2, 3),
          new Route(1, 3, 2),
          new Route(2, 1, 3),
          new Route(2, 3, 1),
          new Route(3, 1, 2),
          new Route(3, 2, 1),
          new Route(1, 2, 4),
          new Route(16, 4, 9),
          new Route(7, 16, 15));

  /** All the calls, in the order in which they are made. */
  static List<ContractCall> all() {
    List<ContractCall> calls = new ArrayList<>();
    for (Route route : ROUTES) {
      for (int disks = 0; disks <= Solver.MAX_DISKS; disks++) {
        long moves = disks <= TALLEST_PLAYED_WHOLE ? movesOf(disks) : MOVES_OF_A_TALL_TOWER;
        calls.add(new ContractCall(disks, route.from(), route.via(), route.to(), moves, false));
        calls.add(new ContractCall(disks, route.from(), route.via(), route.to(), moves, true));
      }
    }
    calls.add(
        new ContractCall(TALL_ONE_PLAYED_WHOLE, 1, 2, 3, movesOf(TALL_ONE_PLAYED_WHOLE), false));
    return calls;
  }

  /** Whether the solver must play to the end and return. If not, its sink stops it. */
  boolean isPlayedWhole() {
    return moves == movesOf(disks);
  }

  private static long movesOf(int disks) {
    return (1L << disks) - 1;
  }
}
