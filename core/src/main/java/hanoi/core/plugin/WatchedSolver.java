package hanoi.core.plugin;

import hanoi.core.IllegalMoveException;
import hanoi.core.MoveSink;
import hanoi.core.Position;
import hanoi.core.Solver;
import org.jspecify.annotations.Nullable;

/** Somebody's own solver, under watch: the printers trust what they are given. */
record WatchedSolver(String name, Solver solver) implements Solver {

  @Override
  public void solve(int disks, int from, int via, int to, MoveSink sink) {
    Watch watch = new Watch(name, disks, 1L << from | 1L << via | 1L << to, sink);
    try {
      solver.solve(disks, from, via, to, watch);
    } catch (Exception | Error e) {
      watch.rethrow();
      String place = e.getStackTrace().length == 0 ? "" : ", at " + e.getStackTrace()[0];
      throw new WrongSolverException(name, "throws " + e + place);
    }
    watch.rethrow();
    if (watch.moves < watch.due) {
      throw watch.wrong("stops after " + watch.moves + " of " + watch.due + " moves");
    }
  }

  private static final class Watch implements MoveSink {
    private final String name;
    private final int disks;
    private final long pegs;
    private final MoveSink sink;
    private final long due;
    private long moves;

    /** What ended the run, kept because the solver may wrap it or swallow it. */
    private @Nullable RuntimeException end;

    Watch(String name, int disks, long pegs, MoveSink sink) {
      this.name = name;
      this.disks = disks;
      this.pegs = pegs;
      this.sink = sink;
      this.due = (1L << disks) - 1;
    }

    @Override
    public void move(int disk, int from, int to) {
      rethrow();
      try {
        moves++;
        if (disk < 1 || disk > disks || !isPeg(from) || !isPeg(to)) {
          throw wrong(
              "names a disk or peg out of range: its move %s takes disk %s from peg %s to peg %s"
                  .formatted(moves, disk, from, to));
        }
        sink.move(disk, from, to);
        if (moves > due) {
          throw wrong("goes on after " + due + " moves");
        }
      } catch (IllegalMoveException e) {
        end = wrong("breaks a rule: " + e.getMessage());
        throw end;
      } catch (RuntimeException e) {
        end = e;
        throw e;
      }
    }

    private boolean isPeg(int peg) {
      return peg >= 1 && peg <= Position.MAX_PEGS && (pegs >> peg & 1) == 1;
    }

    void rethrow() {
      if (end != null) {
        throw end;
      }
    }

    WrongSolverException wrong(String deed) {
      return new WrongSolverException(name, deed);
    }
  }
}
