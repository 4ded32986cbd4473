package hanoi.cli;

import hanoi.cli.io.Streams;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --progress}. */
public final class ProgressOption {
  @Option(
      names = "--progress",
      negatable = true,
      description =
          "Show a bar after a second (default: at a terminal, if the results go elsewhere).")
  @Nullable Boolean wanted;

  public Progress start(Streams streams, BooleanSupplier resultsGoToTerminal) {
    return new Progress(
        streams.err(),
        () ->
            wanted == null
                ? streams.isTerminal(Streams.ERR) && !resultsGoToTerminal.getAsBoolean()
                : wanted);
  }
}
