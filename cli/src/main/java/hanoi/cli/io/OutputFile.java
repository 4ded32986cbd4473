package hanoi.cli.io;

import java.io.IOException;
import java.nio.channels.FileChannel;

/** A file that is written where it is. {@link AtomicFile} is safer, where it is possible. */
public class OutputFile extends Destination {
  final OutputPath target;
  final FileChannel channel;

  OutputFile(OutputPath target, FileChannel channel) {
    super(new ChannelOutput(channel, target.path(), target.name()));
    this.target = target;
    this.channel = channel;
  }

  /**
   * Opens a file to write in place: a FIFO or a device, or a file in a sandbox that lets us write
   * nothing beside this one file.
   */
  public static OutputFile inPlace(OutputPath target) {
    try {
      return new OutputFile(target, target.openInPlace());
    } catch (IOException e) {
      throw Failure.writing(target.name(), e);
    }
  }

  @Override
  public boolean isTerminal() {
    return Streams.isTerminal(target.path());
  }

  /** Closes the file. A descriptor stays open: it may be standard error. */
  @Override
  public void close() {
    super.close();
    try {
      if (target.descriptor() == null) {
        channel.close();
      }
    } catch (IOException e) {
      throw Failure.writing(target.name(), e);
    }
  }
}
