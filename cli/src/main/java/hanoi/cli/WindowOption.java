package hanoi.cli;

import hanoi.core.Puzzle;
import hanoi.formats.Listing;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --moves}. */
public final class WindowOption {
  @Option(
      names = "--moves",
      paramLabel = "A..B",
      description = "Only moves A to B, counted from 1; A.. runs to the end, and K is one move.")
  @Nullable String moves;

  public Listing of(Puzzle puzzle) {
    Listing whole = Listing.of(puzzle);
    String range = moves;
    return range == null ? whole : Flags.blaming("--moves", () -> whole.window(range));
  }
}
