package hanoi.cli.io;

import hanoi.formats.text.Output;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.WritableByteChannel;
import java.util.concurrent.locks.LockSupport;

/** Plain writes, whose faults are {@link Failure}s. */
final class ChannelOutput implements Output {
  private static final long FULL_PIPE_PAUSE_NANOS = 100_000;

  private final WritableByteChannel channel;
  private final String name;

  ChannelOutput(WritableByteChannel channel, String name) {
    this.channel = channel;
    this.name = name;
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    write(ByteBuffer.wrap(bytes, offset, length));
  }

  void write(ByteBuffer bytes) {
    try {
      while (bytes.hasRemaining()) {
        // Only a non-blocking pipe or socket takes nothing.
        if (channel.write(bytes) == 0) {
          LockSupport.parkNanos(FULL_PIPE_PAUSE_NANOS);
        }
      }
    } catch (IOException e) {
      throw isPipe()
          ? new Failure(Failure.CLOSED_PIPE, "the reader has gone")
          : Failure.writing(name, e);
    }
  }

  /** A pipe cannot seek. The message "Broken pipe" would not tell, since it is localised. */
  boolean isPipe() {
    try {
      if (channel instanceof FileChannel file) {
        file.position(file.position());
      }
      return false;
    } catch (IOException cannotSeek) {
      return true;
    }
  }
}
