package hanoi.cli.io;

import hanoi.core.plugin.UnloadableSolverException;
import hanoi.core.plugin.WrongSolverException;
import hanoi.formats.text.BadInputException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Ends the run with an exit code and a message for the user. */
public final class Failure extends RuntimeException {

  /** What to do when the heap is full, as it may be on a small machine. */
  public static final String HEAP_ADVICE = "allow a larger heap with -Xmx in JAVA_TOOL_OPTIONS";

  private static final long serialVersionUID = 1;

  private final ExitCode exitCode;

  public Failure(ExitCode exitCode, String message) {
    super(message);
    this.exitCode = exitCode;
  }

  public static Failure of(Throwable thrown) {
    if (thrown instanceof Failure failure) {
      return failure;
    }
    if (thrown instanceof UncheckedIOException unchecked) {
      return of(Objects.requireNonNull(unchecked.getCause()));
    }
    if (thrown instanceof WrongSolverException) {
      return new Failure(ExitCode.NEGATIVE, "the solver " + reason(thrown));
    }
    if (thrown instanceof BadInputException || thrown instanceof UnloadableSolverException) {
      return new Failure(ExitCode.BAD_INPUT, reason(thrown));
    }
    if (thrown instanceof IOException || thrown instanceof OutOfMemoryError) {
      return new Failure(ExitCode.FAULT, reason(thrown));
    }
    return new Failure(ExitCode.FAULT, "internal error: " + thrown);
  }

  public static Failure reading(String name, IOException e) {
    return new Failure(ExitCode.BAD_INPUT, "cannot read " + name + ": " + reason(e));
  }

  static Failure writing(String name, IOException e) {
    return new Failure(ExitCode.FAULT, "cannot write " + name + ": " + reason(e));
  }

  /** The cause in words, without the file name that Java mixes in. */
  public static String reason(Throwable e) {
    String message = Objects.toString(e.getMessage(), e.toString());
    if (e instanceof OutOfMemoryError) {
      return "out of memory (" + message + "); " + HEAP_ADVICE;
    }
    if (e instanceof NoSuchFileException) {
      return "No such file or directory";
    }
    if (e instanceof AccessDeniedException) {
      return "Permission denied";
    }
    if (e instanceof FileSystemException named) {
      return Objects.toString(named.getReason(), message);
    }
    return e instanceof FileNotFoundException
        ? message.replaceFirst("(?s).*\\((.*)\\)$", "$1")
        : message;
  }

  public ExitCode exitCode() {
    return exitCode;
  }
}
