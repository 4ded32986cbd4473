package hanoi.cli.command;

import hanoi.bench.Sink;
import hanoi.bench.run.Task;
import hanoi.formats.Format;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A word of {@code bench --format}: a judge's format, or none.
 *
 * @param written empty if the moves are only generated
 */
record BenchFormat(Optional<Format> written) {
  static final BenchFormat NONE = new BenchFormat(Optional.empty());

  static final int MAX_DISKS = 25;
  static final int MAX_BOARD_DISKS = 16;

  static BenchFormat of(Format format) {
    return new BenchFormat(Optional.of(format));
  }

  /** Each judge's format, and then none. */
  static List<BenchFormat> all() {
    Stream<Format> judges = Stream.of(Format.values()).filter(Format::hasJudge);
    return Stream.concat(judges.map(BenchFormat::of), Stream.of(NONE)).toList();
  }

  /** Writing is a task for each sink, and generating is one. */
  List<Task> tasks(List<Sink> sinks) {
    if (written.isEmpty()) {
      return List.of(new Task.Generating());
    }
    return sinks.stream().<Task>map(sink -> new Task.Writing(written.get(), sink)).toList();
  }

  /** The tallest tower that can be raced in this format. */
  int mostDisks() {
    return written.filter(Format::drawsPositions).isPresent() ? MAX_BOARD_DISKS : MAX_DISKS;
  }

  @Override
  public String toString() {
    return written.map(Format::toString).orElse("none");
  }
}
