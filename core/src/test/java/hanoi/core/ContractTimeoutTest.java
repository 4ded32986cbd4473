package hanoi.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hanoi.core.SolverContract.Progress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import org.apache.commons.lang3.function.Failable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Slow solvers and hanging ones. The listener sets their pace, so the machine's does not matter.
 */
class ContractTimeoutTest {
  private static final Duration TIMEOUT = Duration.ofSeconds(1);

  /** Its 15 moves take one wait of a tenth of a second each, and so longer than the timeout. */
  @Test
  void aCallMayOutlastTheTimeoutWhileItMoves() {
    Semaphore mayMove = new Semaphore(0);
    Semaphore hasMoved = new Semaphore(0);
    Solver slow =
        (disks, from, via, to, sink) ->
            Solvers.GRAY.solve(
                disks,
                from,
                via,
                to,
                (disk, source, target) -> {
                  mayMove.acquireUninterruptibly();
                  sink.move(disk, source, target);
                  hasMoved.release();
                });
    List<Progress> reports = new ArrayList<>();
    Consumer<Progress> pace =
        progress -> {
          reports.add(progress);
          if (reports.size() <= 15) {
            mayMove.release();
            hasMoved.acquireUninterruptibly();
          }
        };

    try (SolverThread thread = new SolverThread(slow, TIMEOUT, pace, 15)) {
      thread.make(new ContractCall(4, 1, 2, 3, 15, false));
    }

    assertThat(reports).contains(new Progress("solve(4, 1, 2, 3)", 14, 15));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0 | 0 | ; this call has no disks, and a solver needs a case for that
          1 | 0 | , before its first move: a solver must stream its moves, not collect them
          1 | 1 | ''
          """)
  void aCallThatNeitherMovesNorReturnsTimesOut(int disks, int moves, String advice) {
    CountDownLatch hanging = new CountDownLatch(1);
    Solver hangs =
        (height, from, via, to, sink) -> {
          Solvers.GRAY.solve(moves, from, via, to, sink);
          hanging.countDown();
          Failable.run(new CountDownLatch(1)::await);
        };
    Consumer<Progress> pace = progress -> Failable.run(hanging::await);

    try (SolverThread thread = new SolverThread(hangs, TIMEOUT, pace, disks)) {
      assertThatThrownBy(() -> thread.make(new ContractCall(disks, 1, 2, 3, disks, false)))
          .hasMessage("solve(%s, 1, 2, 3) has neither moved nor returned for 1 s%s", disks, advice)
          .hasCauseInstanceOf(TimeoutException.class);
    }
  }

  /**
   * Nine routes twice over, with 8,178 moves up to 12 disks and 1,000 for 50 more; then 20 disks.
   */
  @Test
  void progressCountsEveryMoveOfTheContract() {
    long beforeTheLastCall = 9 * 2 * (8178 + 50 * 1000);
    List<Progress> reports = new ArrayList<>();
    SolverContract.verify(Solvers.STACK, reports::add);

    assertThat(reports).map(Progress::movesInAll).containsOnly(beforeTheLastCall + (1 << 20) - 1);
    assertThat(reports).map(Progress::moves).startsWith(0L).isSorted();
    Progress last = reports.get(reports.size() - 1);
    assertThat(last.call()).isEqualTo("solve(20, 1, 2, 3)");
    assertThat(last.moves()).isBetween(beforeTheLastCall, last.movesInAll());
  }
}
