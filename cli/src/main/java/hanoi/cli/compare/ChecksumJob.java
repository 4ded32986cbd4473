package hanoi.cli.compare;

import hanoi.cli.io.Failure;
import hanoi.core.Puzzle;
import hanoi.core.plugin.WrongSolverException;
import hanoi.formats.Printer;
import hanoi.formats.text.Output;
import hanoi.formats.words.Words;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.function.Function;

/** Prints the puzzle of a comparison into SHA-256, with one printer. */
final class ChecksumJob implements Output {
  private final Puzzle puzzle;
  private final String task;
  private final double movesInAll;
  private final LongCheck notes;
  private final MessageDigest digest = sha256();
  private final Printer printer;

  /**
   * @param printerFor makes the printer for an output
   * @param notes is told how far the printer has come
   */
  ChecksumJob(Comparison comparison, Function<Output, Printer> printerFor, LongCheck notes) {
    this.puzzle = comparison.puzzle();
    this.task = comparison.toString();
    this.movesInAll = puzzle.plan().length().doubleValue();
    this.notes = notes;
    this.printer = printerFor.apply(this);
  }

  private static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JDK has SHA-256", e);
    }
  }

  /** Gives the checksum, or the solver's first wrong move. */
  Written run() {
    try {
      printer.print(puzzle);
      printer.flush();
      return new Written.Checksum(HexFormat.of().formatHex(digest.digest()));
    } catch (WrongSolverException e) {
      return new Written.Fault(Words.escape(Failure.reason(e)));
    }
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    digest.update(bytes, offset, length);
    notes.update(task, (double) printer.moves(), movesInAll);
  }
}
