package hanoi.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** How large a terminal is. */
public record TerminalSize(int rows, int columns) {

  /**
   * The size of the terminal on standard output or error. Java cannot measure it, so this asks
   * stty, and then the environment.
   */
  public static TerminalSize of(int descriptor) {
    String[] said = {};
    boolean output = descriptor == Streams.OUT;
    // The child shares that one stream with us, and answers on the other.
    ProcessBuilder stty =
        new ProcessBuilder("sh", "-c", output ? "stty size <&1 >&2" : "stty size <&2 2>&-");
    try {
      InputStream answer =
          output
              ? stty.redirectOutput(ProcessBuilder.Redirect.INHERIT).start().getErrorStream()
              : stty.redirectError(ProcessBuilder.Redirect.INHERIT).start().getInputStream();
      said = StringUtils.split(new String(answer.readAllBytes(), UTF_8));
    } catch (IOException noShell) {
      // The environment may know.
    }
    return new TerminalSize(extent(said, 0, "LINES", 24), extent(said, 1, "COLUMNS", 80));
  }

  private static int extent(String[] said, int index, String variable, int usual) {
    int measured = NumberUtils.toInt(ArrayUtils.get(said, index));
    return measured > 0 ? measured : NumberUtils.toInt(System.getenv(variable), usual);
  }
}
