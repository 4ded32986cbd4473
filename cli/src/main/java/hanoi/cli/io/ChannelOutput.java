package hanoi.cli.io;

import hanoi.formats.text.Output;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.WritableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;

/** Plain writes, whose faults are {@link Failure}s. */
final class ChannelOutput implements Output {
  private static final long FULL_PIPE_PAUSE_NANOS = 100_000;

  // The bits of a Unix file mode that give the file's type, and two of their values.
  private static final int FILE_TYPE = 0xF000;
  private static final int FIFO = 0x1000;
  private static final int SOCKET = 0xC000;

  private final WritableByteChannel channel;
  private final Path file;
  private final String name;

  /**
   * @param file a path that leads to what the channel writes
   * @param name what a message calls it
   */
  ChannelOutput(WritableByteChannel channel, Path file, String name) {
    this.channel = channel;
    this.file = file;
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
          ? new Failure(ExitCode.CLOSED_PIPE, "the reader has gone")
          : Failure.writing(name, e);
    }
  }

  /**
   * Whether the bytes go to a pipe or a socket, whose reader may leave. The message "Broken pipe"
   * would not tell, since it is localised. Trying to seek would, but it moves an offset that other
   * writers may share.
   */
  boolean isPipe() {
    try {
      int type = (int) Files.getAttribute(file, "unix:mode") & FILE_TYPE;
      return type == FIFO || type == SOCKET;
    } catch (IOException | UnsupportedOperationException unknown) {
      return false;
    }
  }
}
