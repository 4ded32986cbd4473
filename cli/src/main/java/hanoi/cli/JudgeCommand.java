package hanoi.cli;

import hanoi.cli.io.ExitCode;
import hanoi.cli.io.InputFile;
import hanoi.cli.io.Streams;
import hanoi.core.Puzzle;
import hanoi.formats.JudgeInput;
import hanoi.formats.Listing;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import org.apache.commons.lang3.ThreadUtils;

/** {@code hanoi judge}. */
record JudgeCommand(Arguments args, Streams streams) {
  private static final long SIGNAL_DELAY_MILLIS = 200;

  ExitCode run() throws IOException {
    Judge judge = Judge.of(args);
    String input = args.text("INPUT", Streams.DASH);
    try (InputFile in = InputFile.open(input, streams);
        PrintJob job = new PrintJob(judge.layout(), judge.request(), streams)) {
      in.beforeWaiting(job::flush);
      boolean typed = input.equals(Streams.DASH) && streams.isTerminal(Streams.IN);
      JudgeInput cases = judge.cases(in, streams::note).interactive(typed);
      for (Puzzle puzzle = cases.next(); puzzle != null; puzzle = cases.next()) {
        job.print(PrintJob.printable(Listing.of(puzzle), judge.layout()));
      }
      awaitSignalThatEndedTheInput(input, args.text("output", Streams.DASH));
      job.finish();
    }
    return ExitCode.DONE;
  }

  /**
   * Ctrl-C kills a whole pipeline, and the JVM sees its input end before it sees the signal.
   * Without this pause, half an answer would replace the old file.
   */
  private static void awaitSignalThatEndedTheInput(String input, String output) {
    if (!output.equals(Streams.DASH) && !Files.isRegularFile(Streams.source(input))) {
      ThreadUtils.sleepQuietly(Duration.ofMillis(SIGNAL_DELAY_MILLIS));
    }
  }
}
