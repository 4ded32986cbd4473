package hanoi.cli.compare;

import hanoi.cli.io.Streams;
import hanoi.cli.request.SolverGuard;
import hanoi.core.Puzzle;
import hanoi.core.plugin.NamedSolver;
import hanoi.formats.Format;
import hanoi.formats.Layout;
import hanoi.formats.Printer;
import hanoi.formats.text.Output;
import hanoi.formats.words.Plural;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** One puzzle in one format, which every solver and the block path must write alike. */
public record Comparison(Format format, Layout layout, Puzzle puzzle) {

  /** The name under which the block path takes part. */
  static final String BLOCKS = "blocks";

  /**
   * What each has written. All are held against the first, which is a built-in solver.
   *
   * @param byName in the order in which they ran
   */
  record Outcome(Map<String, Written> byName) {

    /** What the first has written. */
    Written reference() {
      return byName.values().iterator().next();
    }

    /** The names of those that have written anything else. */
    List<String> differing() {
      return byName.keySet().stream()
          .filter(name -> !reference().equals(byName.get(name)))
          .toList();
    }

    boolean isIdentical() {
      return differing().isEmpty();
    }

    /** Says who differs, if any do. */
    String difference() {
      return byName.keySet().iterator().next() + " differs from " + String.join(", ", differing());
    }
  }

  /** Has each solver write the puzzle, then the block path, and tells a listener as each ends. */
  Outcome run(List<NamedSolver> solvers, Streams streams, BiConsumer<String, Written> listener) {
    Map<String, Function<Output, Printer>> printers = new LinkedHashMap<>();
    for (NamedSolver solver : solvers) {
      printers.put(
          solver.name(),
          output -> layout.printer(output, SolverGuard.watch(solver, streams).watched()));
    }
    if (!format.drawsPositions()) {
      printers.putIfAbsent(BLOCKS, layout::printer);
    }
    Map<String, Written> byName = new LinkedHashMap<>();
    printers.forEach(
        (name, printer) -> {
          Written written = new ChecksumJob(this, printer, new LongCheck(streams, name)).run();
          byName.put(name, written);
          listener.accept(name, written);
        });
    return new Outcome(byName);
  }

  /** The format and the height, as in "peg, 20 disks". */
  @Override
  public String toString() {
    return format + ", " + Plural.of(puzzle.start().disks(), "disk");
  }
}
