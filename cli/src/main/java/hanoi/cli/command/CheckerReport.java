package hanoi.cli.command;

import static hanoi.cli.args.Refusals.require;
import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.cli.io.Destination;
import hanoi.cli.io.Failure;
import hanoi.cli.io.OutputFile;
import hanoi.cli.io.OutputPath;
import hanoi.core.Verdict;
import hanoi.formats.words.Words;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.stream.Stream;

/** The file in which {@code hanoi checker} leaves its message, which is one line. */
record CheckerReport(OutputPath file) {
  private static final String JURYS_FAULT = "fault of the jury: ";

  /**
   * The most of an earlier report that is read: far more than any message, so that a large file
   * need not be read.
   */
  private static final int MOST_BYTES = 1 << 16;

  /**
   * Refuses a file that holds anything but an earlier report. A wildcard among the arguments easily
   * puts a contestant's output in the report's place.
   */
  void requireNothingToLose() {
    if (!file.isReplaceable() || file.path().toFile().length() == 0) {
      return;
    }
    try (InputStream in = Files.newInputStream(file.path())) {
      require(
          isReport(in.readNBytes(MOST_BYTES + 1)),
          "REPORT: %s holds no earlier report, and would be lost; check one OUTPUT at a time",
          file.name());
    } catch (IOException e) {
      throw Failure.reading(file.name(), e);
    }
  }

  private static boolean isReport(byte[] content) {
    String text = new String(content, UTF_8);
    if (content.length > MOST_BYTES || text.lines().count() > 1) {
      return false;
    }
    return text.startsWith(JURYS_FAULT)
        || Stream.of(Verdict.Kind.values()).anyMatch(kind -> text.startsWith(kind + ": "));
  }

  /** Writes why the output could not be judged. */
  void writeFault(Exception fault) {
    write(JURYS_FAULT + Words.escape(Failure.reason(fault)));
  }

  /** Writes the message in place, since a sandbox may allow no other file beside this one. */
  void write(String message) {
    try (Destination destination = OutputFile.inPlace(file)) {
      destination.save((message + "\n").getBytes(UTF_8));
    }
  }
}
