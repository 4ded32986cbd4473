package hanoi.bench.work;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.Locale;

/** Where a benchmark's bytes go. Each sink copies every byte, as any real reader must. */
public enum Sink {
  /** A ring of 1 MiB, the size of a large pipe. */
  MEMORY,
  /** A temporary file, emptied after each tower and never synced to the disk. */
  FILE;

  public Stream open() throws IOException {
    return this == MEMORY ? new Ring() : new TemporaryFile();
  }

  /** The name in lower case. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** An open sink. */
  public abstract static class Stream extends OutputStream {
    /** Starts over, and tells how many bytes came since the last time. */
    public abstract long rewind() throws IOException;

    @Override
    public abstract void write(byte[] bytes, int offset, int length) throws IOException;

    @Override
    public void write(int oneByte) throws IOException {
      write(new byte[] {(byte) oneByte}, 0, 1);
    }
  }

  private static final class Ring extends Stream {
    private final byte[] ring = new byte[1 << 20];
    private long total;

    @Override
    public void write(byte[] bytes, int offset, int length) {
      for (int done = 0; done < length; ) {
        int at = (int) (total % ring.length);
        int piece = Math.min(length - done, ring.length - at);
        System.arraycopy(bytes, offset + done, ring, at, piece);
        done += piece;
        total += piece;
      }
    }

    @Override
    public long rewind() {
      long written = total;
      total = 0;
      return written;
    }
  }

  private static final class TemporaryFile extends Stream {
    private final FileChannel file =
        FileChannel.open(
            Files.createTempFile("hanoi-bench", null),
            StandardOpenOption.WRITE,
            StandardOpenOption.DELETE_ON_CLOSE);

    TemporaryFile() throws IOException {}

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      ByteBuffer rest = ByteBuffer.wrap(bytes, offset, length);
      while (rest.hasRemaining()) {
        file.write(rest);
      }
    }

    @Override
    public long rewind() throws IOException {
      long written = file.size();
      file.truncate(0);
      return written;
    }

    @Override
    public void close() throws IOException {
      file.close();
    }
  }
}
