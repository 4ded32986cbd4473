package hanoi.cli;

import com.sun.jna.Platform;
import hanoi.cli.io.Streams;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The run whose classes the launcher archives. One class that is not in the archive costs a start
 * 10 ms, since the jar must then be opened.
 */
public final class ArchiveRun {
  private static final String NATIVE_LIBRARY = "libjnidispatch.so";

  private ArchiveRun() {}

  /**
   * Unpacks JNA's native library, and runs the commands that should start soonest. Standard input
   * has a case for the judge, and standard output is a pipe.
   *
   * @param args the folder for the library
   * @throws IOException if the library is not whole; the exit code then tells the launcher
   */
  public static void main(String[] args) throws IOException {
    unpackNativeLibrary(Path.of(args[0]));
    Main.run(Streams.standard(), "solve", "3", "--solver", "stack", "--format", "board");
    Main.run(Streams.standard(), "judge", "plate", "--solver", "gray");
    Main.run(Streams.standard(), "solve", "3", "--rule", "adjacent");
    // Long enough to outlast the loading of JNA.
    Main.main(new String[] {"solve", "24"});
  }

  private static void unpackNativeLibrary(Path folder) throws IOException {
    String resource = Platform.RESOURCE_PREFIX + "/" + NATIVE_LIBRARY;
    try (InputStream library = Platform.class.getResourceAsStream(resource)) {
      // The jar has no such file for a system where we make no native calls, such as macOS.
      if (library != null) {
        Files.copy(library, folder.resolve(NATIVE_LIBRARY));
      }
    }
  }
}
