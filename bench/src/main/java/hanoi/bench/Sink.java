package hanoi.bench;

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
    private long written;
    private long stretch = Long.MAX_VALUE;

    /** Takes bytes that go at this place. */
    abstract void put(byte[] bytes, int offset, int length, long place) throws IOException;

    void empty() throws IOException {}

    /** Starts over, for as many bytes again in so many stretches, and tells how many there were. */
    public long rewind(int stretches) throws IOException {
      long total = written;
      stretch = total / stretches + 1;
      written = 0;
      empty();
      return total;
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      put(bytes, offset, length, written);
      written += length;
      if (written / stretch > (written - length) / stretch) {
        Stretches.end();
      }
    }

    @Override
    public void write(int oneByte) throws IOException {
      write(new byte[] {(byte) oneByte}, 0, 1);
    }
  }

  private static final class Ring extends Stream {
    private final byte[] ring = new byte[1 << 20];

    @Override
    void put(byte[] bytes, int offset, int length, long place) {
      for (int done = 0; done < length; ) {
        int at = (int) ((place + done) % ring.length);
        int piece = Math.min(length - done, ring.length - at);
        System.arraycopy(bytes, offset + done, ring, at, piece);
        done += piece;
      }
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
    void put(byte[] bytes, int offset, int length, long place) throws IOException {
      ByteBuffer rest = ByteBuffer.wrap(bytes, offset, length);
      while (rest.hasRemaining()) {
        file.write(rest);
      }
    }

    @Override
    void empty() throws IOException {
      file.truncate(0);
    }

    @Override
    public void close() throws IOException {
      file.close();
    }
  }
}
