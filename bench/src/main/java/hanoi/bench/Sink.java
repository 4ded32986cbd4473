package hanoi.bench;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.Locale;

/** Where a benchmark's bytes go. Each sink copies every byte, as any real reader must. */
public enum Sink {
  /** A ring of 1 MiB, the size of a large pipe. */
  MEMORY,
  /** A temporary file, emptied after each tower and never synced to the disk. */
  FILE;

  Stream open() throws IOException {
    return this == MEMORY ? new Ring() : new TemporaryFile();
  }

  /** The name in lower case. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** An open sink. */
  abstract static class Stream extends OutputStream {
    long written;

    /** Starts over, and tells how many bytes there were. */
    long rewind() throws IOException {
      long total = written;
      written = 0;
      return total;
    }

    @Override
    public void write(int oneByte) throws IOException {
      write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public abstract void write(byte[] bytes, int offset, int length) throws IOException;
  }

  private static final class Ring extends Stream {
    private final byte[] ring = new byte[1 << 20];

    @Override
    public void write(byte[] bytes, int offset, int length) {
      for (int done = 0; done < length; ) {
        int at = (int) ((written + done) % ring.length);
        int piece = Math.min(length - done, ring.length - at);
        System.arraycopy(bytes, offset + done, ring, at, piece);
        done += piece;
      }
      written += length;
    }
  }

  private static final class TemporaryFile extends Stream {
    private final FileChannel file =
        FileChannel.open(Files.createTempFile("hanoi-bench", null), WRITE, DELETE_ON_CLOSE);
    private final OutputStream out = Channels.newOutputStream(file);

    TemporaryFile() throws IOException {}

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      out.write(bytes, offset, length);
      written += length;
    }

    @Override
    long rewind() throws IOException {
      file.truncate(0);
      return super.rewind();
    }

    @Override
    public void close() throws IOException {
      file.close();
    }
  }
}
