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
final class AtomicFile {

  private final Path target;
  private final Path path;
  private boolean discarded;

  AtomicFile(Path target) {
    this.target = target;
    // Beside the target, because a rename is atomic only within a file system.
    this.path =
        target.resolveSibling(
            ".hanoi-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
  }

  synchronized FileChannel create() throws IOException {
    boolean replaces = Files.exists(target);
    if (replaces && !Files.isWritable(target)) {
      throw new AccessDeniedException(target.toString());
    }
    Runtime.getRuntime().addShutdownHook(new Thread(this::discard));
    PosixFileAttributeView oldView =
        replaces ? Files.getFileAttributeView(target, PosixFileAttributeView.class) : null;
    if (oldView == null) {
      return FileChannel.open(path, CREATE_NEW, WRITE);
    }
    // Created with the old permissions, so that it never has more; inherit() undoes the umask.
    PosixFileAttributes old = oldView.readAttributes();
    FileChannel channel =
        FileChannel.open(
            path,
            Set.of(CREATE_NEW, WRITE),
            PosixFilePermissions.asFileAttribute(old.permissions()));
    inherit(old);
    return channel;
  }

  private void inherit(PosixFileAttributes old) {
    PosixFileAttributeView view = Files.getFileAttributeView(path, PosixFileAttributeView.class);
    try {
      view.setPermissions(old.permissions());
      view.setGroup(old.group());
      view.setOwner(old.owner());
    } catch (IOException notAllowed) {
      // Only root may give a file away, and some file systems have no permissions at all.
    }
  }

  long freeSpace() {
    return path.toFile().getUsableSpace();
  }

  synchronized void publish() throws IOException {
    if (discarded) {
      throw new IOException("interrupted");
    }
    Files.move(path, target, StandardCopyOption.ATOMIC_MOVE);
  }

  synchronized void discard() {
    discarded = true;
    // After publishing there is nothing left to delete.
    path.toFile().delete();
  }
}
