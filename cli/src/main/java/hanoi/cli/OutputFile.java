package hanoi.cli;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.WRITE;

import hanoi.formats.Output;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The file of {@code -o}. A regular file is written under another name and renamed when complete; a
 * FIFO or a device is written in place.
 */
final class OutputFile implements Destination {
  private static final int MAX_LINKS = 40;

  /** Asking for the free space is a system call: not worth it for each of a judge's small cases. */
  private static final double LEAST_BYTES_CHECKED = 1e6;

  private final String name;
  private final Path target;
  private final @Nullable Draft draft;
  private final FileChannel channel;
  private final Output output;

  private OutputFile(String name) throws IOException {
    this.name = name;
    target = followLinks(Path.of(name).toAbsolutePath());
    boolean inPlace =
        isDescriptor(target) || (Files.exists(target) && !Files.isRegularFile(target));
    draft = inPlace ? null : new Draft(target);
    channel = draft == null ? FileChannel.open(target, WRITE, APPEND) : draft.create();
    output = new ChannelOutput(channel, name);
  }

  static OutputFile open(String name) {
    try {
      return new OutputFile(name);
    } catch (IOException e) {
      throw Failure.writing(name, e);
    }
  }

  /** Unlike toRealPath, this also follows a link whose target does not exist yet. */
  private static Path followLinks(Path start) throws IOException {
    Path path = start;
    for (int links = 0; Files.isSymbolicLink(path) && !isDescriptor(path); links++) {
      if (links == MAX_LINKS) {
        throw new IOException("Too many levels of symbolic links");
      }
      path = path.resolveSibling(Files.readSymbolicLink(path));
    }
    return path;
  }

  /** A name such as /dev/stdout means a file that is already open, which must not be replaced. */
  private static boolean isDescriptor(Path path) {
    return path.toString().matches("/(dev|proc/[^/]+)/fd/[0-9]+");
  }

  @Override
  public Output output() {
    return output;
  }

  @Override
  public void expect(double bytes) {
    long free = draft == null || bytes < LEAST_BYTES_CHECKED ? 0 : draft.freeSpace();
    // Zero is also what a file system says when it does not know.
    if (free > 0 && bytes > free) {
      throw Failure.writing(
          name,
          new IOException(
              "it needs at least "
                  + size(bytes)
                  + ", and only "
                  + size((double) free)
                  + " is free"));
    }
  }

  /** Rounds down, so that "at least" stays true. */
  private static String size(double bytes) {
    int unit = Math.min(7, (int) Math.log10(bytes) / 3);
    return Math.floor(10 * bytes / Math.pow(1000, unit)) / 10
        + " "
        + List.of("bytes", "kB", "MB", "GB", "TB", "PB", "EB", "ZB").get(unit);
  }

  @Override
  public boolean isTerminal() {
    return Streams.isTerminal(target);
  }

  @Override
  public void commit() {
    try {
      channel.close();
      if (draft != null) {
        draft.publish();
      }
    } catch (IOException e) {
      throw Failure.writing(name, e);
    }
  }

  @Override
  public void close() {
    try {
      channel.close();
    } catch (IOException e) {
      throw Failure.writing(name, e);
    } finally {
      if (draft != null) {
        draft.discard();
      }
    }
  }
}
