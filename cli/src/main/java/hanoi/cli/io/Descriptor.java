package hanoi.cli.io;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * An open file, named as in /dev/fd/7.
 *
 * @param folder the real folder of the process's descriptors
 * @param number the descriptor
 */
record Descriptor(Path folder, int number) {
  private static final int WRITE_MODES = 3;
  private static final int CLOSE_ON_EXEC = 1 << 19;

  /** The descriptor that a path names, by whatever way it reaches the folder, or null. */
  static @Nullable Descriptor at(Path path) throws IOException {
    Path parent = path.getParent();
    if (parent == null || !path.toString().matches("(?s).*/[0-9]{1,9}")) {
      return null;
    }
    Path folder = parent.toRealPath();
    return folder.toString().matches("/(dev|proc/[0-9]+(/task/[0-9]+)?)/fd")
        ? new Descriptor(folder, Integer.parseInt(path.getFileName().toString()))
        : null;
  }

  /**
   * Refuses one that the caller did not open for writing. The JVM keeps its own files on the free
   * numbers, read-only or close-on-exec, and Linux would open any of them again for writing.
   */
  void requireWritable() throws IOException {
    Path infos = folder.resolveSibling("fdinfo");
    if (Files.isDirectory(infos)) {
      String info = Files.readString(infos.resolve(Integer.toString(number)));
      int flags = Integer.parseInt(StringUtils.substringBetween(info, "flags:", "\n").strip(), 8);
      if ((flags & WRITE_MODES) == 0 || (isOurs() && (flags & CLOSE_ON_EXEC) != 0)) {
        throw new IOException("it is not open for writing");
      }
    }
  }

  /**
   * Writes through the descriptor itself. Opened again by name, a file would have an offset of its
   * own, and the caller's would not advance.
   */
  FileChannel open() throws IOException {
    try {
      // Java has no way to a descriptor by number; the launcher or the manifest opens this field.
      Field field = FileDescriptor.class.getDeclaredField("fd");
      if (isOurs() && field.trySetAccessible()) {
        FileDescriptor handle = new FileDescriptor();
        field.setInt(handle, number);
        return new FileOutputStream(handle).getChannel();
      }
      return FileChannel.open(folder.resolve(Integer.toString(number)), WRITE, APPEND);
    } catch (ReflectiveOperationException e) {
      throw new IOException(e);
    }
  }

  private boolean isOurs() throws IOException {
    return folder.startsWith("/proc") && folder.startsWith(Path.of("/proc/self").toRealPath());
  }
}
