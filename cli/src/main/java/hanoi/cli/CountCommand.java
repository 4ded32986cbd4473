package hanoi.cli;

import hanoi.cli.PuzzleRequest.Use;
import hanoi.cli.io.ExitCode;
import hanoi.cli.io.Streams;

/** {@code hanoi count}. */
record CountCommand(Arguments args, Streams streams) {
  ExitCode run() {
    streams.print(new PuzzleRequest(args, Use.SOLVING).puzzle(streams).plan().length() + "\n");
    return ExitCode.DONE;
  }
}
