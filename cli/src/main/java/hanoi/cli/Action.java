package hanoi.cli;

import hanoi.cli.io.Streams;
import java.io.IOException;

/** A command whose flags have been parsed. */
public interface Action {
  int DONE = 0;

  /** Does the work and gives the exit code. */
  int run(Streams streams) throws IOException;
}
