package hanoi.cli.command;

import hanoi.cli.args.Arguments;
import hanoi.cli.args.Flag;
import hanoi.cli.args.Usage;
import hanoi.cli.args.Value;
import hanoi.cli.io.ExitCode;
import hanoi.cli.io.InputFile;
import hanoi.cli.io.Streams;
import hanoi.cli.request.Judge;
import hanoi.core.Puzzle;
import hanoi.formats.JudgeInput;
import hanoi.formats.Listing;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import org.apache.commons.lang3.ThreadUtils;

/** {@code hanoi judge}. */
public final class JudgeCommand implements Command {
  private static final long SIGNAL_DELAY_MILLIS = 200;

  private static final Flag<String> INPUT =
      Flag.operand("INPUT", Value.text())
          .help("The judge's input.")
          .orElse(Streams.DASH, "standard input");

  @Override
  public Usage usage() {
    return new Usage("Reads a judge's input and writes its exact output.")
        .takes(Judge.NAME, INPUT)
        .takes(Judge.FLAGS)
        .takes(PrintJob.FLAGS)
        .notes(
            """
            Input:
              peg, board           the number of cases, then that many disk counts
              plate, plate-sample  lines of 'n from via to', until the input ends
              cses                 disk counts, until the input ends
            """)
        .examples(
            """
            echo 1 3 | hanoi judge peg
            hanoi judge plate cases.txt -o answers.txt
            echo 2 | hanoi judge peg --input cses --line '{from} -> {to}'
            """);
  }

  @Override
  public ExitCode run(Arguments args, Streams streams) throws IOException {
    Judge judge = Judge.of(args.get(Judge.NAME), args);
    String input = args.get(INPUT);
    try (InputFile in = InputFile.open(input, streams);
        PrintJob job = new PrintJob(judge.layout(), judge.tower(), args, streams)) {
      in.beforeWaiting(job::flush);
      boolean typed = input.equals(Streams.DASH) && streams.isTerminal(Streams.IN);
      JudgeInput cases = judge.cases(in, streams::note).interactive(typed);
      for (Puzzle puzzle = cases.next(); puzzle != null; puzzle = cases.next()) {
        Listing listing = Listing.of(puzzle);
        PrintJob.requirePrintable(listing, judge.layout());
        job.print(listing);
      }
      awaitSignalThatEndedTheInput(input, args.get(PrintJob.OUTPUT));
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
