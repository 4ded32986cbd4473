package hanoi.bench.run;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import org.apache.commons.lang3.SystemUtils;
import org.apache.commons.lang3.ThreadUtils;

/**
 * The right to time something on this machine. Closed or interrupted, it leaves no fork running.
 */
public final class MachineLock implements AutoCloseable {

  private final FileChannel lock;
  private final Thread onSignal = new Thread(MachineLock::killForks);

  /** Takes JMH's own lock once for all forks, so that it also keeps out benchmarks.jar. */
  public MachineLock() throws IOException {
    Path folder = SystemUtils.getJavaIoTmpDir().toPath();
    Path file = folder.resolve("jmh.lock");
    try {
      Files.delete(Files.createTempFile(folder, "hanoi", null));
      // Another user's run may come next.
      if (file.toFile().createNewFile()) {
        file.toFile().setWritable(true, false);
      }
      lock = FileChannel.open(file, StandardOpenOption.WRITE);
    } catch (IOException e) {
      throw new IOException(
          "cannot write to the temporary folder " + folder + "; name another with -Djava.io.tmpdir",
          e);
    }
    if (lock.tryLock() == null) {
      lock.close();
      throw new IOException(
          "another benchmark is running, and the two would slow each other; try again after it");
    }
    System.setProperty("jmh.ignoreLock", "true");
    Runtime.getRuntime().addShutdownHook(onSignal);
  }

  /** A race on these jobs, which solvers may then enter. */
  public Race race(List<Job> workloads, boolean quick) throws IOException {
    return new Race(workloads, quick);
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
      Runtime.getRuntime().removeShutdownHook(onSignal);
    } catch (IllegalStateException signalled) {
      // The signal killed the forks, so none is to blame. The JVM is about to halt.
      ThreadUtils.sleepQuietly(Duration.ofMinutes(1));
    }
  }
}
