package hanoi.cli.io;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A temporary file that either takes its target's place or disappears, even on Ctrl-C or SIGTERM.
 */
final class AtomicFile extends OutputFile {

  /**
   * The shortest listing for which space is reserved. For a shorter one, loading JNA costs as much
   * as the reserved space saves.
   */
  private static final double LEAST_BYTES_RESERVED = 200e6;

  private final Path temporary;

  private AtomicFile(OutputPath target, Path temporary) throws IOException {
    super(target, create(temporary, target.path()));
    this.temporary = temporary;
  }

  static AtomicFile open(OutputPath target) {
    String name = ".hanoi-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp";
    try {
      // Beside the target, because a rename is atomic only within a file system.
      return new AtomicFile(target, target.path().resolveSibling(name));
    } catch (IOException e) {
      throw Failure.writing(target.name(), e);
    }
  }

  /**
   * Creates the temporary file. It is synchronized, so that the hook cannot delete the file before
   * it is there.
   */
  private static synchronized FileChannel create(Path temporary, Path target) throws IOException {
    boolean replaces = Files.exists(target);
    if (replaces && !Files.isWritable(target)) {
      throw new AccessDeniedException(target.toString());
    }
    Runtime.getRuntime().addShutdownHook(new Thread(() -> delete(temporary)));
    PosixFileAttributeView oldView =
        replaces ? Files.getFileAttributeView(target, PosixFileAttributeView.class) : null;
    if (oldView == null) {
      return FileChannel.open(temporary, CREATE_NEW, WRITE);
    }
    // Created with the old permissions, so that it never has more; inherit() undoes the umask.
    PosixFileAttributes old = oldView.readAttributes();
    FileChannel channel =
        FileChannel.open(
            temporary,
            Set.of(CREATE_NEW, WRITE),
            PosixFilePermissions.asFileAttribute(old.permissions()));
    inherit(temporary, old);
    return channel;
  }

  private static void inherit(Path file, PosixFileAttributes old) {
    PosixFileAttributeView view = Files.getFileAttributeView(file, PosixFileAttributeView.class);
    try {
      view.setPermissions(old.permissions());
      view.setGroup(old.group());
      view.setOwner(old.owner());
    } catch (IOException notAllowed) {
      // Only root may give a file away, and some file systems have no permissions at all.
    }
  }

  /** Deletes the temporary file, unless it has been renamed. Afterwards it cannot be renamed. */
  private static synchronized void delete(Path temporary) {
    temporary.toFile().delete();
  }

  @Override
  public void expect(double bytes) {
    DiskSpace.require(temporary, bytes, target.name());
    super.expect(bytes);
    if (bytes >= LEAST_BYTES_RESERVED) {
      tryNatively(() -> DiskSpace.reserve(temporary, (long) bytes));
    }
  }

  @Override
  public void commit() {
    super.commit();
    try {
      // Without a sync, a power cut could lose both the old file and the new.
      if (Files.exists(target.path())) {
        channel.force(true);
      }
      channel.close();
      Files.move(temporary, target.path(), StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw Failure.writing(target.name(), e);
    }
  }

  @Override
  public void close() {
    try {
      super.close();
    } finally {
      delete(temporary);
    }
  }
}
