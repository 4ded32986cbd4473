package hanoi.cli;

import hanoi.cli.io.InputFile;
import hanoi.cli.io.Streams;
import hanoi.core.Puzzle;
import hanoi.formats.JudgeInput;
import hanoi.formats.Layout;
import hanoi.formats.Listing;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import org.apache.commons.lang3.ThreadUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code hanoi judge}. */
@Command(
    header = "Reads a judge's input and writes its exact output.",
    footer = {
      "%nInput:",
      "  peg, board           the number of cases, then that many disk counts",
      "  plate, plate-sample  lines of 'n from via to', until the input ends",
      "  cses                 disk counts, until the input ends",
      "%nExamples:",
      "  echo 1 3 | hanoi judge peg",
      "  hanoi judge plate cases.txt -o answers.txt",
      "  echo 2 | hanoi judge peg --input cses --line '{from} -> {to}'"
    })
public final class JudgeCommand implements Action {
  private static final Duration SIGNAL_DELAY = Duration.ofMillis(200);

  @Mixin JudgeOptions judge;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "INPUT",
      description = "The judge's input (default: standard input).")
  String input = Streams.DASH;

  @Mixin RunOptions run;

  @Override
  public int run(Streams streams) throws IOException {
    Layout layout = judge.layout();
    try (InputFile in = InputFile.open(input, streams);
        PrintJob job = run.start(layout, judge.pegs(), streams)) {
      in.beforeWaiting(job::flush);
      JudgeInput cases =
          judge
              .cases(in, streams::note)
              .interactive(input.equals(Streams.DASH) && streams.isTerminal(Streams.IN));
      try {
        for (Puzzle puzzle = cases.next(); puzzle != null; puzzle = cases.next()) {
          job.print(RunOptions.admit(Listing.of(puzzle), layout));
        }
      } finally {
        // The cases before a bad one still reach standard output.
        job.flush();
      }
      awaitSignalThatEndedTheInput();
      job.finish();
    }
    return Action.DONE;
  }

  /**
   * Ctrl-C kills a whole pipeline, and the JVM sees its input end before it sees the signal.
   * Without this pause, half an answer would replace the old file.
   */
  private void awaitSignalThatEndedTheInput() {
    if (!run.file.equals(Streams.DASH) && !Files.isRegularFile(Streams.source(input))) {
      ThreadUtils.sleepQuietly(SIGNAL_DELAY);
    }
  }
}
