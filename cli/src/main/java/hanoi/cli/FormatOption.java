package hanoi.cli;

import hanoi.formats.Format;
import picocli.CommandLine.Option;

/** {@code --format}, for the commands that take one puzzle. */
final class FormatOption {
  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "One of ${COMPLETION-CANDIDATES} (default: peg).")
  Format format = Format.PEG;
}
