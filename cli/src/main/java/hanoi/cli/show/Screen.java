package hanoi.cli.show;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.cli.io.Streams;
import hanoi.cli.io.TerminalSize;
import hanoi.formats.text.BadInputException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.ThreadUtils;
import org.jline.utils.Signals;
import org.jspecify.annotations.Nullable;

/**
 * Plays frames on the terminal's alternate screen, where neither typing nor a new size can shift
 * it, and leaves the last position on the usual one.
 */
public final class Screen {
  private static final String ENTER = "\u001b[?1049h\u001b[?25l\u001b[?7l";
  private static final String LEAVE = "\u001b[0m\u001b[?7h\u001b[?25h\u001b[?1049l";
  private static final String HOME = "\u001b[H";
  private static final String CLEAR_LINE = "\u001b[2K";
  private static final String CLEAR_BELOW = "\u001b[J";
  private static final Pattern DISK = Pattern.compile("\\[=*(\\d+)=*]");

  /** Backgrounds from the 256 colours, each light enough for black digits. */
  private static final int[] COLOURS = {210, 215, 221, 150, 79, 117, 147, 218};

  private final Frames frames;
  private final Streams streams;
  private final boolean coloured = StringUtils.isEmpty(System.getenv("NO_COLOR"));
  private final int height;
  private String shown = "";
  private boolean left;

  /** Refuses frames that do not fit the terminal. */
  public Screen(Frames frames, Streams streams) {
    this.frames = frames;
    this.streams = streams;
    this.height =
        IntStream.range(0, frames.positions().size())
            .map(frame -> frames.picture(frame).size())
            .max()
            .orElseThrow();
    int columns = frames.picture(0).stream().mapToInt(Width::of).max().orElseThrow();
    // A blank line, the caption, and a line for the cursor.
    int rows = height + 3;
    TerminalSize size = TerminalSize.of(Streams.OUT);
    if (rows > size.rows() || columns > size.columns()) {
      throw new BadInputException(
          "the picture needs %s columns and %s rows, but the terminal has %s and %s; enlarge it, or use --svg"
              .formatted(columns, rows, size.columns(), size.rows()));
    }
  }

  /** Plays the frames, with a pause before each move. For null, it waits for Enter instead. */
  public void play(@Nullable Duration pause) throws IOException {
    Runtime.getRuntime().addShutdownHook(new Thread(this::leave));
    Signals.register("TSTP", this::suspend);
    BufferedReader keys = new BufferedReader(new InputStreamReader(streams.in(), UTF_8));
    int frame = 0;
    try {
      draw(ENTER);
      for (; frame < frames.moves().size(); frame++) {
        String lines = CLEAR_LINE + text(frame).replace("\n", "\n" + CLEAR_LINE);
        draw(HOME + lines + (pause == null ? "(Enter)" : "") + CLEAR_BELOW);
        if (pause != null) {
          ThreadUtils.sleepQuietly(pause);
        } else if (keys.readLine() == null) {
          break;
        }
      }
    } finally {
      leave();
    }
    streams.print(text(frame));
  }

  /** The text of a frame. The pegs keep one height, so that the base stands still. */
  private String text(int frame) {
    List<String> lines = new ArrayList<>(frames.picture(frame));
    lines.addAll(0, Collections.nCopies(height - lines.size(), lines.get(0)));
    String picture = String.join("\n", lines);
    String painted = coloured ? DISK.matcher(picture).replaceAll(Screen::colour) : picture;
    return painted + "\n\n" + frames.caption(frame) + "\n";
  }

  private static String colour(MatchResult disk) {
    int colour = COLOURS[(Integer.parseInt(disk.group(1)) - 1) % COLOURS.length];
    return "\u001b[38;5;16;48;5;" + colour + "m" + disk.group() + "\u001b[0m";
  }

  private synchronized void draw(String text) {
    if (!left) {
      shown = text;
      streams.print(text);
    }
  }

  /** On Ctrl-Z, hands the usual screen back to the shell until the job is continued. */
  private synchronized void suspend() {
    if (left) {
      return;
    }
    streams.print(LEAVE);
    Signals.registerDefault("TSTP");
    try {
      // Java cannot signal itself. Unlike STOP, TSTP is ignored where no shell could continue us.
      new ProcessBuilder("sh", "-c", "kill -TSTP $PPID").start().onExit().join();
    } catch (IOException noShell) {
      // Without a shell, Ctrl-Z does nothing.
    }
    Signals.register("TSTP", this::suspend);
    streams.print(ENTER + shown);
  }

  private synchronized void leave() {
    if (!left) {
      left = true;
      streams.print(LEAVE);
    }
  }
}
