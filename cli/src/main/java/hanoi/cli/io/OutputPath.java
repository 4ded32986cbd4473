package hanoi.cli.io;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A name that has been found safe to write to. Resolve all of a command's targets before opening
 * one, or a descriptor's name could lead to it.
 *
 * @param name as the user gave it
 * @param path where its links lead
 * @param descriptor the open file that it stands for, if any
 */
public record OutputPath(String name, Path path, @Nullable Descriptor descriptor) {
  private static final int MAX_LINKS = 40;

  /**
   * Finds what a name leads to, and refuses an input. Call this after the run's inputs are known.
   */
  public static OutputPath resolve(String name, Inputs inputs) {
    try {
      // Java would drop the slash.
      if (name.endsWith("/") || name.endsWith(File.separator)) {
        throw new IOException("a name that ends in a slash is a folder");
      }
      Path path = followLinks(Path.of(name).toAbsolutePath());
      Descriptor descriptor = Descriptor.at(path);
      if (descriptor != null) {
        descriptor.requireWritable();
      }
      if (Inputs.isProgram(path)) {
        throw new IOException("it is a part of this program");
      }
      inputs.requireNotRead(path, name);
      return new OutputPath(name, path, descriptor);
    } catch (IOException e) {
      throw Failure.writing(name, e);
    }
  }

  /**
   * The file at the end of any links. Unlike toRealPath, this also follows a link whose target does
   * not exist yet.
   */
  private static Path followLinks(Path start) throws IOException {
    Path path = start;
    for (int links = 0; Files.isSymbolicLink(path) && Descriptor.at(path) == null; links++) {
      if (links == MAX_LINKS) {
        throw new IOException("Too many levels of symbolic links");
      }
      path = path.resolveSibling(Files.readSymbolicLink(path));
    }
    return path;
  }

  /** Whether another file may take its place: it is no FIFO, device or descriptor. */
  public boolean isReplaceable() {
    return descriptor == null && (Files.isRegularFile(path) || !Files.exists(path));
  }

  FileChannel openInPlace() throws IOException {
    if (descriptor != null) {
      return descriptor.open();
    }
    return isReplaceable()
        ? FileChannel.open(path, WRITE, CREATE, TRUNCATE_EXISTING)
        : FileChannel.open(path, WRITE, APPEND);
  }
}
