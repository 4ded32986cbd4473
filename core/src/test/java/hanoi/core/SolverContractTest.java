package hanoi.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.apache.commons.lang3.function.Failable;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class SolverContractTest {

  private static final Solver RIGHT = Solvers.RECURSIVE;
  private static final MoveSink NOWHERE = (disk, from, to) -> {};

  @ParameterizedTest
  @EnumSource
  void ourSolversKeepIt(Solvers solver) {
    assertThatCode(() -> SolverContract.verify(solver)).doesNotThrowAnyException();
  }

  static Stream<Arguments> faults() {
    AtomicBoolean used = new AtomicBoolean();
    return Stream.of(
        fault(
            (n, from, via, to, sink) ->
                RIGHT.solve(n, from, n % 2 == 1 ? to : via, n % 2 == 1 ? via : to, sink),
            "solve(1, 1, 2, 3) plays disk 1 from peg 1 to peg 2 as move 1, not disk 1 from peg 1 to peg 3"),
        fault(
            (n, from, via, to, sink) -> RIGHT.solve(Math.max(n, 2), from, via, to, sink),
            "solve(0, 1, 2, 3) plays disk 1 from peg 1 to peg 2 as move 1, but the tower is at its goal"),
        fault(
            (n, from, via, to, sink) -> RIGHT.solve(n, 1, 2, 3, sink),
            "solve(1, 1, 3, 2) plays disk 1 from peg 1 to peg 3 as move 1, not"),
        fault(
            (n, from, via, to, sink) -> sixMinusBoth(n, from, to, sink),
            "solve(2, 1, 2, 4) plays disk 1 from peg 1 to peg 1 as move 1, not"),
        fault(
            (n, from, via, to, sink) ->
                RIGHT.solve(n > 0 && used.getAndSet(true) ? 0 : n, from, via, to, sink),
            "solve(1, 1, 2, 3), called again, stops before move 1, which is disk 1 from peg 1 to peg 3"),
        fault(
            (n, from, via, to, sink) -> RIGHT.solve(1 << n > 1 ? n : 0, from, via, to, sink),
            "solve(31, 1, 2, 3) stops before move 1"),
        fault(
            (n, from, via, to, sink) -> Objects.checkIndex(-1, n),
            "solve(0, 1, 2, 3) throws java.lang.IndexOutOfBoundsException"),
        fault(
            (n, from, via, to, sink) ->
                RIGHT.solve(n, from, via, to, (disk, a, b) -> sink.move(Math.min(disk, 11), a, b)),
            "solve(12, 1, 2, 3) plays disk 11 from peg 1 to peg 3 as move 2048, not disk 12"),
        fault(
            (n, from, via, to, sink) ->
                RIGHT.solve(n, from, via, to, (disk, a, b) -> swallowing(() -> sink.move(1, a, b))),
            "solve(2, 1, 2, 3) plays disk 1 from peg 1 to peg 3 as move 2, not disk 2"),
        fault(
            (n, from, via, to, sink) ->
                RIGHT.solve(n, from, via, to, (disk, a, b) -> sink.move(Math.min(disk, 16), a, b)),
            "solve(20, 1, 2, 3) plays disk 16 from peg 1 to peg 2 as move 65536, not disk 17"));
  }

  static Stream<Arguments> faultsWithExceptions() {
    return Stream.of(
        fault(
            (n, from, via, to, sink) -> RIGHT.solve(n, from, via, to, n < 25 ? sink : noRoom()),
            "solve(25, 1, 2, 3) fills the heap, before its first move: a solver must stream"),
        fault(
            (n, from, via, to, sink) -> {
              throw new CancellationException() {
                @Override
                public String toString() {
                  throw new OutOfMemoryError("no room for the message");
                }
              };
            },
            "solve(0, 1, 2, 3) no room for the message"),
        fault(
            (n, from, via, to, sink) -> swallowing(() -> RIGHT.solve(n, from, via, to, sink)),
            "solve(13, 1, 2, 3) swallows the exception that its sink throws at move 1000"),
        fault(
            (n, from, via, to, sink) ->
                RIGHT.solve(
                    n, from, via, to, (disk, a, b) -> swallowing(() -> sink.move(disk, a, b))),
            "solve(13, 1, 2, 3) goes on after its sink has thrown at move 1000"));
  }

  private static Arguments fault(Solver solver, String message) {
    return Arguments.of(solver, message);
  }

  private static void sixMinusBoth(int disks, int from, int to, MoveSink sink) {
    if (disks > 0) {
      sixMinusBoth(disks - 1, from, 6 - from - to, sink);
      sink.move(disks, from, to);
      sixMinusBoth(disks - 1, 6 - from - to, to, sink);
    }
  }

  private static MoveSink noRoom() {
    throw new OutOfMemoryError();
  }

  private static void swallowing(Runnable step) {
    try {
      step.run();
    } catch (RuntimeException | AssertionError swallowed) {
      // This is the fault.
    }
  }

  @ParameterizedTest
  @MethodSource({"faults", "faultsWithExceptions"})
  void namesTheFirstFailingCallAndItsFirstBadMove(Solver faulty, String message) {
    assertThatThrownBy(() -> SolverContract.verify(faulty))
        .isInstanceOf(AssertionError.class)
        .hasMessageStartingWith(message);
  }

  /** Each is right from one disk up. With none, one overflows the stack and one fills the heap. */
  static Stream<Solver> withoutACaseForZeroDisks() {
    return Stream.of(
        SolverContractTest::endingAtOneDisk,
        (n, from, via, to, sink) -> RIGHT.solve(n, from, via, to, n > 0 ? sink : noRoom()));
  }

  private static void endingAtOneDisk(int disks, int from, int via, int to, MoveSink sink) {
    if (disks == 1) {
      sink.move(1, from, to);
    } else {
      endingAtOneDisk(disks - 1, from, to, via, sink);
      sink.move(disks, from, to);
      endingAtOneDisk(disks - 1, via, from, to, sink);
    }
  }

  @ParameterizedTest
  @MethodSource("withoutACaseForZeroDisks")
  void aFailingCallWithoutDisksIsSaidToHaveNone(Solver faulty) {
    List<ThrowingCallable> checks =
        List.of(
            () -> SolverContract.verify(faulty),
            () -> SolverContract.checked(faulty).solve(0, 1, 2, 3, NOWHERE));
    for (ThrowingCallable check : checks) {
      assertThatThrownBy(check)
          .hasMessageStartingWith("solve(0, 1, 2, 3) ")
          .hasMessageContaining("this call has no disks")
          .hasMessageNotContaining("stream");
    }
  }

  @ParameterizedTest
  @EnumSource
  void aPlanGivesOurSolversTowersOfAnyHeight(Solvers solver) {
    MoveSink stopAtFirst =
        (disk, from, to) -> {
          throw new IllegalStateException(disk + ": " + from + " to " + to);
        };
    assertThatThrownBy(() -> Puzzle.tower(99_999).plan().play(solver, stopAtFirst))
        .hasMessage("1: 1 to 3");
  }

  @ParameterizedTest
  @EnumSource
  void ourSolversRefuseWhatTheyCannotPlay(Solvers solver) {
    assertThatThrownBy(() -> solver.solve(-1, 1, 2, 3, NOWHERE)).hasMessageContaining("0 to 62");
    assertThatThrownBy(() -> solver.solve(63, 1, 2, 3, NOWHERE)).hasMessageContaining("0 to 62");
    assertThatThrownBy(() -> solver.solve(3, 1, 2, 1, NOWHERE)).hasMessageContaining("differ");
    for (int peg : new int[] {-1, 0, 17, 256}) {
      assertThatThrownBy(() -> solver.solve(3, peg, 2, 3, NOWHERE)).hasMessageContaining("1 to 16");
      assertThatThrownBy(() -> solver.solve(3, 1, peg, 3, NOWHERE)).hasMessageContaining("1 to 16");
      assertThatThrownBy(() -> solver.solve(3, 1, 2, peg, NOWHERE)).hasMessageContaining("1 to 16");
    }
  }

  @Test
  void aSurplusMoveFailsEvenIfTheSolverSwallowsTheError() {
    Solver surplus =
        (n, from, via, to, sink) -> {
          RIGHT.solve(n, from, via, to, sink);
          swallowing(() -> sink.move(1, to, from));
        };
    assertThatThrownBy(() -> SolverContract.verify(surplus))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("but the tower is at its goal");
  }

  @Test
  void anInterruptedCheckFailsAndKeepsTheFlag() {
    Thread caller = Thread.currentThread();
    Solver interrupts =
        (n, from, via, to, sink) -> {
          caller.interrupt();
          Failable.run(new CountDownLatch(1)::await);
        };
    assertThatThrownBy(() -> SolverContract.verify(interrupts))
        .hasMessage("solve(0, 1, 2, 3) was interrupted");
    assertThat(Thread.interrupted()).isTrue();
  }

  /** An even tower begins with its smallest disk to the spare peg, and the next to the goal. */
  @ParameterizedTest
  @EnumSource
  void aPlanSplitsATowerThatIsTooTallForItsSolver(Solvers solver) {
    List<Move> moves = new ArrayList<>();
    MoveSink firstThree =
        (disk, from, to) -> {
          moves.add(new Move(disk, from, to));
          if (moves.size() == 3) {
            throw new CancellationException();
          }
        };
    assertThatThrownBy(() -> Puzzle.tower(100).plan().play(solver, firstThree))
        .isInstanceOf(CancellationException.class);
    assertThat(moves).containsExactly(new Move(1, 1, 2), new Move(2, 1, 3), new Move(1, 2, 3));
  }
}
