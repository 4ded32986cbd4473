package hanoi.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.cli.io.Inputs;
import hanoi.cli.io.Streams;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** How a command ended. */
public record Run(int exitCode, String out, String err) {
  /** Runs a command in this JVM. Arguments are split at spaces, and a ~ in one is a space. */
  public static Run hanoi(String commandLine, String input) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Streams streams =
        new Streams(
            new ByteArrayInputStream(input.getBytes(UTF_8)),
            out,
            new PrintStream(err, true, UTF_8),
            descriptor -> false,
            new Inputs());
    int exitCode = Main.run(streams, split(commandLine)).number();
    return new Run(exitCode, out.toString(UTF_8), err.toString(UTF_8));
  }

  /**
   * The temporary folder lies in the checkout, so its path may have spaces and tildes of its own.
   */
  private static String[] split(String commandLine) {
    String folder = Path.of(System.getProperty("java.io.tmpdir")).toString();
    String standIn = "\uf8ff";
    return Stream.of(StringUtils.split(commandLine.replace(folder, standIn)))
        .map(arg -> arg.replace('~', ' ').replace(standIn, folder))
        .toArray(String[]::new);
  }

  public static Run hanoi(String commandLine) {
    return hanoi(commandLine, "");
  }

  public static Run success(String out) {
    return new Run(0, out, "");
  }
}
