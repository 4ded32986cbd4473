package hanoi.core.plugin;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.commons.lang3.SystemUtils;

/**
 * The JVM's temporary folder, in which a source file's classes and a benchmark's files are kept.
 */
public final class TemporaryFolder {
  private TemporaryFolder() {}

  /**
   * Tries whether files can be made there.
   *
   * @return the folder
   * @throws IOException that names the folder and the remedy, if they cannot
   */
  public static Path requireWritable() throws IOException {
    try {
      Files.delete(Files.createTempFile("hanoi", null));
      return SystemUtils.getJavaIoTmpDir().toPath();
    } catch (IOException e) {
      throw unwritable(e);
    }
  }

  /**
   * Writes files into a new folder there, which is deleted when this JVM ends.
   *
   * @param files their content, by their paths within the new folder
   * @return the new folder
   * @throws IOException that names the temporary folder and the remedy
   */
  static Path keepUntilExit(Map<Path, byte[]> files) throws IOException {
    try {
      Path folder = Files.createTempDirectory("hanoi-solver");
      folder.toFile().deleteOnExit();
      for (Map.Entry<Path, byte[]> file : files.entrySet()) {
        Path place = folder;
        // The JVM deletes in reverse order, so a folder is named before what it holds.
        for (Path step : file.getKey()) {
          Files.createDirectories(place);
          place = place.resolve(step);
          place.toFile().deleteOnExit();
        }
        Files.write(place, file.getValue());
      }
      return folder;
    } catch (IOException e) {
      throw unwritable(e);
    }
  }

  private static IOException unwritable(IOException cause) {
    return new IOException(
        "cannot write to the temporary folder "
            + SystemUtils.getJavaIoTmpDir()
            + "; name another with -Djava.io.tmpdir in JAVA_TOOL_OPTIONS",
        cause);
  }
}
