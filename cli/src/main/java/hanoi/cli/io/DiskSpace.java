package hanoi.cli.io;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Room on the disk for a listing, whose least size is known before it is written. */
final class DiskSpace {

  /** Asking for the free space is a system call: not worth it for each of a judge's small cases. */
  private static final double LEAST_BYTES_CHECKED = 1e6;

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

  /** Rounds down, so that "at least" stays true. */
  private static String size(double bytes) {
    int unit = Math.min(7, (int) Math.log10(bytes) / 3);
    return Math.floor(10 * bytes / Math.pow(1000, unit)) / 10
        + " "
        + List.of("bytes", "kB", "MB", "GB", "TB", "PB", "EB", "ZB").get(unit);
  }
}
