package hanoi.cli.io;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/**
 * A judge's input, or rows to grade, as bytes. Its faults are {@link Failure}s, so they cannot pass
 * for an answer's.
 */
public final class InputFile extends FilterInputStream {
  private final String name;
  private long bytesRead;
  private Runnable beforeWaiting = () -> {};

  private InputFile(InputStream in, String name) {
    super(in);
    this.name = name;
  }

  public static InputFile open(String file, Streams streams) {
    String name = name(file);
    try {
      return new InputFile(streams.open(file), name);
    } catch (IOException e) {
      throw Failure.reading(name, e);
    }
  }

  /** What a message calls an input. */
  public static String name(String file) {
    return file.equals(Streams.DASH) ? "standard input" : file;
  }

  public void beforeWaiting(Runnable step) {
    beforeWaiting = step;
  }

  public long bytesRead() {
    return bytesRead;
  }

  @Override
  public int read(byte[] bytes, int offset, int length) {
    try {
      if (in.available() == 0) {
        beforeWaiting.run();
      }
      int count = in.read(bytes, offset, length);
      bytesRead += Math.max(0, count);
      return count;
    } catch (IOException e) {
      throw Failure.reading(name, e);
    }
  }
}
