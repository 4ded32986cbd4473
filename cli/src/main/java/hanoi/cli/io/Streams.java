package hanoi.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.formats.words.Words;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.IntPredicate;

/** The three standard streams, so that tests can run a command on their own, and its inputs. */
public record Streams(
    InputStream in, OutputStream out, PrintStream err, IntPredicate terminals, Inputs inputs) {
  public static final int IN = 0;
  public static final int OUT = 1;
  public static final int ERR = 2;

  /** The file name that stands for standard input or output. */
  public static final String DASH = "-";

  private static final Path OUT_FILE = Path.of("/dev/stdout");

  /** The process's own streams. Output is not System.out, which swallows write errors. */
  public static Streams standard() {
    return new Streams(
        new FileInputStream(FileDescriptor.in),
        new FileOutputStream(FileDescriptor.out),
        new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8),
        Streams::leadsToTerminal,
        new Inputs());
  }

  /** Whether these are the process's own streams, which have names under /dev. */
  boolean isProcess() {
    return out instanceof FileOutputStream;
  }

  /** Refuses a standard output that the shell has pointed at an input. */
  public void requireOutputIsNoInput() {
    if (isProcess()) {
      inputs.requireNotRead(OUT_FILE, "standard output");
    }
  }

  /** The file behind the name of an input. */
  public static Path source(String file) {
    return Path.of(file.equals(DASH) ? "/dev/stdin" : file);
  }

  public boolean isTerminal(int descriptor) {
    return terminals.test(descriptor);
  }

  /** Writes a result to standard output. */
  public void print(String text) {
    plainOutput().write(UTF_8.encode(text));
  }

  /** Tells the user something that is no result, in one line that cannot steer a terminal. */
  public void note(String text) {
    errorLine("hanoi: " + Words.escape(text));
  }

  /** Writes a line to standard error. It ends in a line feed on every system, as results do. */
  public void errorLine(String text) {
    err.print(text + "\n");
  }

  ChannelOutput plainOutput() {
    return new ChannelOutput(Channels.newChannel(out), OUT_FILE, "standard output");
  }

  /** Opens a file, or standard input for a dash; closing the latter does nothing. */
  public InputStream open(String file) throws IOException {
    if (isProcess() || !file.equals(DASH)) {
      // The JVM keeps its own files on descriptors that the caller left closed.
      if (Inputs.isProgram(source(file))) {
        throw new IOException("it is not open, or is a part of this program");
      }
      inputs.add(source(file));
    }
    if (!file.equals(DASH)) {
      return new FileInputStream(file);
    }
    return new FilterInputStream(in) {
      @Override
      public void close() {}
    };
  }

  /** Whether a file is a terminal, as far as Linux tells. */
  static boolean isTerminal(Path file) {
    try {
      return file.toRealPath().toString().matches("/dev/(pts/.*|tty.*|console)");
    } catch (IOException noFileBehindIt) {
      return false;
    }
  }

  private static boolean leadsToTerminal(int descriptor) {
    Path open = Path.of("/proc/self/fd");
    return Files.exists(open) ? isTerminal(open.resolve("" + descriptor)) : hasConsole();
  }

  /** Whether input and output are both terminals, which is all that Java itself can tell. */
  private static boolean hasConsole() {
    // The default console of JDK 22 to 24 exists even for a pipe.
    System.setProperty("jdk.console", "java.base");
    return Optional.ofNullable(System.console()).isPresent();
  }
}
