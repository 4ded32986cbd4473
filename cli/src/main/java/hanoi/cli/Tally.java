package hanoi.cli;

import static java.util.stream.Collectors.joining;

import hanoi.cli.io.Streams;
import hanoi.core.Puzzle;
import hanoi.core.Verdict.Kind;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How many answers got each verdict, by their number of disks. */
final class Tally {
  private final SortedMap<Integer, Map<Kind, Long>> byDisks = new TreeMap<>();
  private final Map<Kind, Long> withoutPuzzle = new EnumMap<>(Kind.class);
  private final Map<Kind, Long> total = new EnumMap<>(Kind.class);

  /** The puzzle is null for a row that gives none. */
  void add(@Nullable Puzzle puzzle, Kind kind) {
    Map<Kind, Long> counts =
        puzzle == null
            ? withoutPuzzle
            : byDisks.computeIfAbsent(puzzle.start().disks(), disks -> new EnumMap<>(Kind.class));
    counts.merge(kind, 1L, Long::sum);
    total.merge(kind, 1L, Long::sum);
  }

  boolean hasUnreadable() {
    return total.containsKey(Kind.UNREADABLE);
  }

  void print(boolean allowLonger, Streams streams) {
    streams.print(row("disks", "answers", kind -> kind, "accepted"));
    byDisks.forEach((disks, counts) -> streams.print(row(disks, counts, allowLonger)));
    if (!withoutPuzzle.isEmpty()) {
      streams.print(row("?", withoutPuzzle, allowLonger));
    }
    streams.print(row("total", total, allowLonger));
  }

  private static String row(Object label, Map<Kind, Long> counts, boolean allowLonger) {
    long answers = counts.values().stream().mapToLong(Long::longValue).sum();
    long accepted =
        counts.getOrDefault(Kind.OPTIMAL, 0L)
            + (allowLonger ? counts.getOrDefault(Kind.LONGER, 0L) : 0);
    String share =
        answers == 0 ? "-" : String.format(Locale.ROOT, "%.1f%%", 100.0 * accepted / answers);
    return row(label, answers, kind -> counts.getOrDefault(kind, 0L), share);
  }

  private static String row(
      Object label, Object answers, Function<Kind, Object> cell, String share) {
    String cells = Stream.of(Kind.values()).map(cell).map(" %10s"::formatted).collect(joining());
    return "%6s %8s%s %9s\n".formatted(label, answers, cells, share);
  }
}
