package hanoi.cli.command;

import hanoi.cli.args.Arguments;
import hanoi.cli.args.Usage;
import hanoi.cli.io.ExitCode;
import hanoi.cli.io.Streams;
import java.io.IOException;

/** One thing that {@code hanoi} does. Each declares the flags that only it reads. */
public interface Command {

  /** The flags that it takes, and its help. */
  Usage usage();

  /**
   * Does the work.
   *
   * @param args has the flags of {@link #usage}
   * @throws hanoi.formats.text.BadInputException if the flags or the input cannot be used
   */
  ExitCode run(Arguments args, Streams streams) throws IOException;
}
