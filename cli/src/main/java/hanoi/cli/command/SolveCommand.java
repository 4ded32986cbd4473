package hanoi.cli.command;

import hanoi.cli.args.Arguments;
import hanoi.cli.args.Flag;
import hanoi.cli.args.Usage;
import hanoi.cli.args.Value;
import hanoi.cli.io.ExitCode;
import hanoi.cli.io.Streams;
import hanoi.cli.request.LayoutRequest;
import hanoi.cli.request.Purpose;
import hanoi.cli.request.PuzzleRequest;
import hanoi.formats.Layout;
import hanoi.formats.Listing;
import java.util.Optional;

/** {@code hanoi solve}. */
public final class SolveCommand implements Command {
  static final Flag<Optional<String>> MOVES =
      Flag.option("moves", "A..B", Value.text())
          .help("Only moves A to B, counted from 1; A.. runs to the end, and K is one move.")
          .optional();

  private static final Flag<Optional<String>> SHARD =
      Flag.option("shard", "I/S", Value.text())
          .help("Only the I-th of S equal parts; cat joins them up.")
          .optional();

  @Override
  public Usage usage() {
    return new Usage("Lists the moves of the shortest solution.")
        .takes(PuzzleRequest.DISKS)
        .takes(PuzzleRequest.FLAGS)
        .takes(LayoutRequest.FORMAT)
        .takes(LayoutRequest.TEMPLATES)
        .takes(MOVES, SHARD)
        .takes(PrintJob.FLAGS)
        .examples(
            """
            hanoi solve 3 --solver gray
            hanoi solve 20 --format csv -o moves.csv
            hanoi solve 3 --from B --to A --peg-names A,B,C --line '{from} -> {to}'
            hanoi solve 3 --start 3//2,1 --goal 2,1//3
            hanoi solve 39 --moves 183251937942
            """);
  }

  @Override
  public ExitCode run(Arguments args, Streams streams) {
    PuzzleRequest request = new PuzzleRequest(args, Purpose.SOLVING);
    Listing listing = Listing.of(request.puzzle(args.get(PuzzleRequest.DISKS), streams));
    listing = args.read(MOVES, listing::window).orElse(listing);
    listing = args.read(SHARD, listing::shard).orElse(listing);
    Layout layout = LayoutRequest.layout(args.get(LayoutRequest.FORMAT), request.pegs(), args);
    PrintJob.requirePrintable(listing, layout);
    try (PrintJob job = new PrintJob(layout, request.tower(), args, streams)) {
      job.print(listing);
      job.finish();
    }
    return ExitCode.DONE;
  }
}
