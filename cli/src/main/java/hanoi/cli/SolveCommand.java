package hanoi.cli;

import hanoi.cli.io.Streams;
import hanoi.formats.Layout;
import hanoi.formats.Listing;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code hanoi solve}. */
@Command(
    header = "Lists the moves of the shortest solution.",
    footer = {
      "%nExamples:",
      "  hanoi solve 3 --from 2 --to 1",
      "  hanoi solve 20 --format csv -o moves.csv",
      "  hanoi solve 3 --peg-names A,B,C --line '{from} -> {to}'",
      "  hanoi solve 3 --start 3//2,1 --goal 2,1//3",
      "  hanoi solve 39 --moves 183251937942"
    })
public final class SolveCommand implements Action {
  @Mixin PuzzleOptions puzzle;
  @Mixin FormatOption output;
  @Mixin WordingOptions wording;
  @Mixin RunOptions run;

  @Mixin WindowOption moves;

  @Option(
      names = "--shard",
      paramLabel = "I/S",
      description = "Only the I-th of S equal parts; cat joins them up.")
  @Nullable String shard;

  @Override
  public int run(Streams streams) {
    Listing window = moves.of(puzzle.puzzle(streams));
    String share = shard;
    Layout layout = wording.applyTo(puzzle.pegs().layout(output.format()));
    Listing listing =
        RunOptions.admit(
            share == null ? window : Flags.blaming("--shard", () -> window.shard(share)), layout);
    try (PrintJob job = run.start(layout, puzzle.pegs(), streams)) {
      job.print(listing);
      job.finish();
    }
    return Action.DONE;
  }
}
