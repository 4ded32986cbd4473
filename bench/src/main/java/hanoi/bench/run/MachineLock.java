package hanoi.bench.run;

import hanoi.core.plugin.TemporaryFolder;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import org.apache.commons.lang3.ThreadUtils;

/**
 * Keeps other benchmarks off this machine while a race runs. Whether it is closed or a signal ends
 * the JVM, it leaves no fork running.
 */
public final class MachineLock implements AutoCloseable {

  /**
   * How long to wait for a signal. Ctrl-C reaches the forks too, and they may die of it before this
   * JVM has noticed.
   */
  private static final Duration SIGNAL_DELAY = Duration.ofMillis(200);

  private final FileChannel lock;
  private final Thread hook;

  /**
   * Takes JMH's own lock once for all forks, so that it also keeps out benchmarks.jar.
   *
   * @param onSignal what to do last, if a signal ends the JVM
   */
  public MachineLock(Runnable onSignal) throws IOException {
    lock = open(TemporaryFolder.requireWritable().resolve("jmh.lock"));
    if (lock.tryLock() == null) {
      lock.close();
      throw new IOException(
          "another benchmark is running, and the two would slow each other; try again after it");
    }
    System.setProperty("jmh.ignoreLock", "true");
    hook =
        new Thread(
            () -> {
              killForks();
              onSignal.run();
            });
    // The signal that runs this hook may also have ended the reader of our output.
    hook.setUncaughtExceptionHandler((thread, unwritten) -> {});
    Runtime.getRuntime().addShutdownHook(hook);
  }

  private static FileChannel open(Path file) throws IOException {
    try {
      // Another user's run may come next.
      if (file.toFile().createNewFile()) {
        file.toFile().setWritable(true, false);
      }
      return FileChannel.open(file, StandardOpenOption.WRITE);
    } catch (IOException e) {
      String owner = Files.getOwner(file, LinkOption.NOFOLLOW_LINKS).getName();
      throw new IOException(
          "cannot open JMH's lock file %s, which belongs to %s; have it removed if no benchmark is running"
              .formatted(file, owner),
          e);
    }
  }

  private static void killForks() {
    List<ProcessHandle> forks = ProcessHandle.current().descendants().toList();
    forks.forEach(ProcessHandle::destroyForcibly);
    forks.forEach(fork -> fork.onExit().join());
  }

  @Override
  public void close() throws IOException {
    try (lock) {
      killForks();
      ThreadUtils.sleepQuietly(SIGNAL_DELAY);
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException signalled) {
      // The signal killed the forks, so none is to blame. The JVM is about to halt.
      ThreadUtils.sleepQuietly(Duration.ofMinutes(1));
    }
  }
}
