package hanoi.cli.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Room on the disk for a listing, whose least size is known before it is written. */
final class DiskSpace {

  /**
   * The shortest listing whose room is checked. Asking for the free space is a system call: not
   * worth it for each of a judge's small cases.
   */
  private static final double LEAST_BYTES_CHECKED = 1e6;

  private static final int O_WRONLY = 1;
  private static final int FALLOC_FL_KEEP_SIZE = 1;

  private DiskSpace() {}

  /** Refuses bytes that cannot fit into the file, which the user knows by this name. */
  static void require(Path file, double bytes, String name) {
    long free = bytes < LEAST_BYTES_CHECKED ? 0 : file.toFile().getUsableSpace();
    // Zero is also what a file system says when it does not know.
    if (free > 0 && bytes > free) {
      String need = "it needs at least " + size(bytes) + ", and only " + size((double) free);
      String remedy = "on a file system that compresses, `>` skips this check";
      throw Failure.writing(name, new IOException(need + " is free; " + remedy));
    }
  }

  /**
   * Sets the space aside, which saves ext4 a third of its work on each write. Elsewhere it can do
   * harm: Btrfs would stop compressing the file. If a call fails, the writes find their own space.
   */
  static void reserve(Path file, long bytes) throws IOException {
    if (Files.getFileStore(file).type().equals("ext4")) {
      int descriptor = (int) Libc.call("open", file.toString(), O_WRONLY);
      Libc.call("fallocate", descriptor, FALLOC_FL_KEEP_SIZE, 0L, bytes);
      Libc.call("close", descriptor);
    }
  }

  /** A size in words. It is rounded down, so that "at least" stays true. */
  private static String size(double bytes) {
    int unit = Math.min(7, (int) Math.log10(bytes) / 3);
    return Math.floor(10 * bytes / Math.pow(1000, unit)) / 10
        + " "
        + List.of("bytes", "kB", "MB", "GB", "TB", "PB", "EB", "ZB").get(unit);
  }
}
