package hanoi.cli.command;

import hanoi.cli.args.Arguments;
import hanoi.cli.io.Streams;
import hanoi.cli.request.GuesserRequest;
import hanoi.cli.request.LayoutRequest;
import hanoi.cli.request.Purpose;
import hanoi.cli.request.PuzzleRequest;
import hanoi.cli.verdict.Answers;
import hanoi.cli.verdict.Hints;
import hanoi.core.Puzzle;
import hanoi.formats.CaseFinding;
import hanoi.formats.Finding;
import hanoi.formats.Layout;
import java.io.IOException;
import java.io.InputStream;
import java.util.OptionalLong;

/** Examines answers to one puzzle, for {@code hanoi check N}. */
record PuzzleExaminer(PuzzleRequest request, Reader reader, Puzzle puzzle) implements Examiner {

  /** A checker or a guesser. */
  interface Reader {
    Finding examine(Puzzle puzzle, InputStream answer) throws IOException;
  }

  /** For answers in the wording that the flags give. */
  static PuzzleExaminer strict(int disks, Arguments args, Streams streams) {
    PuzzleRequest request = new PuzzleRequest(args, Purpose.CHECKING);
    Layout layout = LayoutRequest.layout(args.get(LayoutRequest.FORMAT), request.pegs(), args);
    return new PuzzleExaminer(request, layout.checker()::examine, request.puzzle(disks, streams));
  }

  /** For answers in any wording. */
  static PuzzleExaminer guessing(int disks, Arguments args, Streams streams) {
    PuzzleRequest request = new PuzzleRequest(args, Purpose.GUESSING);
    Reader guesser = GuesserRequest.guesser(request.pegs(), args)::examine;
    return new PuzzleExaminer(request, guesser, request.puzzle(disks, streams));
  }

  @Override
  public CaseFinding examine(InputStream answer) throws IOException {
    Finding finding = Hints.withFlags(reader.examine(puzzle, answer), request);
    return new CaseFinding(finding, puzzle, OptionalLong.empty());
  }

  @Override
  public Finding unreadable(Throwable cause) {
    return Answers.unreadable(cause, puzzle.plan().length());
  }
}
