package hanoi.cli;

import hanoi.formats.Format;
import hanoi.formats.Guesser;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --format}, for the commands that take one puzzle. */
public final class FormatOption {
  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "One of ${COMPLETION-CANDIDATES} (default: peg).")
  @Nullable Format given;

  public Format format() {
    return given == null ? Format.PEG : given;
  }

  public Guesser applyTo(Guesser guesser) {
    return given == null ? guesser : guesser.withFormat(given);
  }
}
