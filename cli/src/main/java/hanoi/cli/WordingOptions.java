package hanoi.cli;

import hanoi.formats.Layout;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that each replace one line of a layout. */
final class WordingOptions {
  @Option(
      names = "--before",
      paramLabel = "TEMPLATE",
      description = "A line before each case, with {case}, {disks} and {moves}.")
  @Nullable String before;

  @Option(
      names = "--line",
      paramLabel = "TEMPLATE",
      description = "The line for a move, with {disk}, {from} and {to}.")
  @Nullable String line;

  @Option(
      names = "--after",
      paramLabel = "TEMPLATE",
      description = "A line after each case, like --before; '' is a blank line.")
  @Nullable String after;

  Layout applyTo(Layout layout) {
    Layout opened = Failure.applying("--before", before, layout, Layout::withBefore);
    Layout lined = Failure.applying("--line", line, opened, Layout::withLine);
    return Failure.applying("--after", after, lined, Layout::withAfter);
  }
}
