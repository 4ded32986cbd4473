package hanoi.cli.io;

import hanoi.formats.text.BadInputException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** The files that a run reads, none of which it may write. */
public final class Inputs {
  private final List<Path> files = new ArrayList<>();

  public void add(Path file) {
    files.add(file);
  }

  void requireNotRead(Path output, String name) {
    if (isAmong(output, files)) {
      throw new BadInputException(
          name + " is also the input, which would be lost; name another file");
    }
  }

  /** Whether this is the running JVM's own file: its program, its modules or a jar. */
  static boolean isProgram(Path file) {
    Path modules = Path.of(System.getProperty("java.home"), "lib", "modules");
    List<Path> parts = new ArrayList<>(List.of(modules, Path.of("/proc/self/exe")));
    for (String entry :
        StringUtils.split(System.getProperty("java.class.path"), File.pathSeparatorChar)) {
      parts.add(Path.of(entry));
    }
    return isAmong(file, parts);
  }

  /**
   * Whether a file is one of those read. Only a regular file can be lost: a terminal or a socket
   * may be both read and written.
   */
  private static boolean isAmong(Path file, List<Path> others) {
    for (Path other : others) {
      try {
        if (Files.isRegularFile(file) && Files.isSameFile(file, other)) {
          return true;
        }
      } catch (IOException otherIsMissing) {
        // Then it is not this file.
      }
    }
    return false;
  }
}
