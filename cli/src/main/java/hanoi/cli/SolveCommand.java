package hanoi.cli;

import hanoi.cli.PuzzleRequest.Use;
import hanoi.cli.io.ExitCode;
import hanoi.cli.io.Streams;
import hanoi.formats.Format;
import hanoi.formats.Layout;
import hanoi.formats.Listing;

/** {@code hanoi solve}. */
record SolveCommand(Arguments args, Streams streams) {
  ExitCode run() {
    PuzzleRequest request = new PuzzleRequest(args, Use.SOLVING);
    Listing whole = Listing.of(request.puzzle(streams));
    Listing window = args.read("moves", whole, whole::window);
    Layout layout = request.layout(args.choice("format", Format.PEG));
    Listing listing = PrintJob.printable(args.read("shard", window, window::shard), layout);
    try (PrintJob job = new PrintJob(layout, request, streams)) {
      job.print(listing);
      job.finish();
    }
    return ExitCode.DONE;
  }
}
