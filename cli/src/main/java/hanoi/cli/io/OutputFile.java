package hanoi.cli.io;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The file of {@code -o}. A regular file is written under another name and renamed when complete; a
 * FIFO or a device is written in place.
 */
public final class OutputFile extends Destination {

  /** Asking for the free space is a system call: not worth it for each of a judge's small cases. */
  private static final double LEAST_BYTES_CHECKED = 1e6;

  private final OutputPath target;
  private final @Nullable AtomicFile temporary;
  private final FileChannel channel;

  private OutputFile(OutputPath target, @Nullable AtomicFile temporary, FileChannel channel) {
    super(new ChannelOutput(channel, target.name()));
    this.target = target;
    this.temporary = temporary;
    this.channel = channel;
  }

  private static OutputFile open(OutputPath target, @Nullable AtomicFile temporary) {
    try {
      return new OutputFile(
          target, temporary, temporary == null ? target.openInPlace() : temporary.create());
    } catch (IOException e) {
      throw Failure.writing(target.name(), e);
    }
  }

  static OutputFile open(OutputPath target) {
    return open(target, target.isReplaceable() ? new AtomicFile(target.path()) : null);
  }

  /** For a sandbox that lets us write this one file and nothing beside it. */
  public static OutputFile inPlace(OutputPath target) {
    return open(target, null);
  }

  @Override
  public void expect(double bytes) {
    long free = temporary == null || bytes < LEAST_BYTES_CHECKED ? 0 : temporary.freeSpace();
    // Zero is also what a file system says when it does not know.
    if (free > 0 && bytes > free) {
      String need = "it needs at least " + size(bytes) + ", and only " + size((double) free);
      String remedy = "on a file system that compresses, `>` skips this check";
      throw Failure.writing(target.name(), new IOException(need + " is free; " + remedy));
    }
    super.expect(bytes);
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
    return Streams.isTerminal(target.path());
  }

  @Override
  public void commit() {
    super.commit();
    try {
      // Without a sync, a power cut could lose both the old file and the new.
      if (temporary != null && Files.exists(target.path())) {
        channel.force(true);
      }
      target.close(channel);
      if (temporary != null) {
        temporary.publish();
      }
    } catch (IOException e) {
      throw Failure.writing(target.name(), e);
    }
  }

  @Override
  public void close() {

    try {
      target.close(channel);
    } catch (IOException e) {
      throw Failure.writing(target.name(), e);
    } finally {
      if (temporary != null) {
        temporary.discard();
      }
    }
  }
}
