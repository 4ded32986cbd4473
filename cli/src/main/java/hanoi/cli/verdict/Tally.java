package hanoi.cli.verdict;

import static java.util.stream.Collectors.joining;

import hanoi.cli.io.Streams;
import hanoi.core.Verdict.Kind;
import hanoi.formats.Finding;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** How many answers got each verdict, by their number of disks. */
public final class Tally {
  /** The disks of a row that cannot be used. It sorts last. */
  private static final int UNKNOWN = Integer.MAX_VALUE;

  private final SortedMap<Integer, Map<Kind, Long>> byDisks = new TreeMap<>();
  private final Map<Kind, Long> total = new EnumMap<>(Kind.class);

  public void add(Finding finding) {
    Kind kind = finding.verdict().kind();
    int disks = kind == Kind.UNREADABLE ? UNKNOWN : finding.position().disks();
    byDisks.computeIfAbsent(disks, first -> new EnumMap<>(Kind.class)).merge(kind, 1L, Long::sum);
    total.merge(kind, 1L, Long::sum);
  }

  public boolean hasUnreadable() {
    return total.containsKey(Kind.UNREADABLE);
  }

  public void print(boolean allowLonger, Streams streams) {
    streams.print(row("disks", "answers", kind -> kind, "accepted"));
    byDisks.forEach(
        (disks, counts) -> streams.print(row(disks == UNKNOWN ? "?" : disks, counts, allowLonger)));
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
