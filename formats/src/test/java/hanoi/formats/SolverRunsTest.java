package hanoi.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.core.MoveSink;
import hanoi.core.Puzzle;
import hanoi.core.Solver;
import hanoi.core.Solvers;
import hanoi.formats.text.Output;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How the moves that a solver plays reach the output as blocks. */
class SolverRunsTest {
  private static final int ROOM = 2 << 20;

  /** Sums up all bytes, and keeps a copy of each block, as a real output may. */
  private static final class Recorder implements Output {
    final CRC32 sum = new CRC32();
    final Map<byte[], byte[]> copies = new IdentityHashMap<>();
    long looseBytes;

    @Override
    public void write(byte[] bytes, int offset, int length) {
      sum.update(bytes, offset, length);
      looseBytes += length;
    }

    @Override
    public void writeBlock(byte[] block) {
      sum.update(block);
      copies.computeIfAbsent(block, byte[]::clone);
    }

    int keptBytes() {
      return copies.values().stream().mapToInt(copy -> copy.length).sum();
    }
  }

  /** Prints the cases, and holds the bytes against those of plain concatenation. */
  private static Recorder print(String prefix, Solver solver, List<Listing> cases) {
    Recorder output = new Recorder();
    Layout layout = Format.PEG.layout().withLine(prefix + "{disk} {from} {to}");
    Printer printer = layout.printer(output, solver);
    CRC32 expected = new CRC32();
    MoveSink plain =
        (disk, from, to) ->
            expected.update((prefix + disk + " " + from + " " + to + "\n").getBytes(UTF_8));
    for (Listing listing : cases) {
      printer.print(listing);
      listing.plan.play(solver, plain);
    }
    printer.flush();
    assertThat(output.sum.getValue()).isEqualTo(expected.getValue());
    output.copies.forEach((block, copy) -> assertThat(block).isEqualTo(copy));
    return output;
  }

  @Test
  void aTallTowerIsThreeBlocksAndTheMovesOfItsLargeDisks() {
    Recorder output = print("", Solvers.STACK, List.of(Listing.of(Puzzle.tower(18))));
    assertThat(output.copies).hasSize(3);
    assertThat(output.looseBytes).isEqualTo(63 * "13 1 2\n".length());
  }

  @Test
  void aWindowThatBeginsAnywhereAddsOnlyItsTwoEnds() {
    Listing window = Listing.of(Puzzle.tower(64)).window("1000000007..1000300000");
    Recorder output = print("move ", Solvers.GRAY, List.of(window));
    assertThat(output.copies).hasSize(3 + 2);
    assertThat(output.looseBytes).isLessThan(1000);
  }

  @Test
  void aCaseOfOneShortRunIsOneBlock() {
    Listing tower = Listing.of(Puzzle.tower(10));
    Recorder output = print("", Solvers.RECURSIVE, List.of(tower, tower, tower));
    assertThat(output.copies).hasSize(1);
    assertThat(output.looseBytes).isZero();
  }

  @Test
  void theLongestLinesAreBlocksToo() {
    Recorder output = print("x".repeat(980), Solvers.GRAY, List.of(Listing.of(Puzzle.tower(14))));
    assertThat(output.keptBytes()).isLessThanOrEqualTo(ROOM);
    long allBytes = 980L << 14;
    assertThat(output.looseBytes).isLessThan(allBytes / 100);
  }

  /** By then the right run has its block. The places are a run's ends, its middle and others. */
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 777, 2048, 4094, 4095})
  void oneWrongMoveInAKnownRunIsWrittenAsItWasPlayed(int place) {
    Solver slips =
        (disks, from, via, to, sink) -> {
          long[] played = {0};
          MoveSink slipping =
              (disk, source, target) ->
                  sink.move(disk, source, ++played[0] == 6 * 4096 + place ? source : target);
          Solvers.GRAY.solve(disks, from, via, to, slipping);
        };
    List<Listing> tower = List.of(Listing.of(Puzzle.tower(15)));
    assertThat(print("", slips, tower).sum.getValue())
        .isNotEqualTo(print("", Solvers.GRAY, tower).sum.getValue());
  }

  @Test
  void runsThatNeverRecurTakeNoMoreThanTheRoom() {
    Solver erratic =
        (disks, from, via, to, sink) ->
            new Random(1).ints(200_000, 1, 10).forEach(disk -> sink.move(disk, from, to));
    Recorder output = print("x".repeat(60), erratic, List.of(Listing.of(Puzzle.tower(20))));
    assertThat(output.keptBytes()).isBetween(1 << 20, ROOM);
  }

  @ParameterizedTest
  @ValueSource(ints = {4, 5, 6})
  void soDoTheManyRunsOfMorePegs(int pegs) {
    Listing tower = Listing.of(Puzzle.tower(3000, pegs, 1, pegs)).window("1..200000");
    assertThat(print("x".repeat(60), Solvers.STACK, List.of(tower)).keptBytes())
        .isLessThanOrEqualTo(ROOM);
  }
}
