package hanoi.cli.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;

/** Standard output. A large run into a pipe switches to {@link SplicedPipe} once JNA has loaded. */
final class StandardOutput extends Destination {
  private static final int FILE_TYPE_MASK = 0xF000;
  private static final int PIPE_TYPE = 0x1000;

  private final Streams streams;
  private CompletableFuture<Void> loading = CompletableFuture.completedFuture(null);

  StandardOutput(Streams streams) {
    super(streams.plainOutput());
    streams.requireOutputIsNoInput();
    this.streams = streams;
  }

  @Override
  void onLargeRun(Batches started) {
    if (streams.isProcess()) {
      // JNA is slow to load, so the run does not wait for it.
      loading = CompletableFuture.runAsync(() -> tryToSplice(started));
    }
  }

  private void tryToSplice(Batches started) {
    try {
      int mode = (int) Files.getAttribute(Path.of("/proc/self/fd/1"), "unix:mode");
      if ((mode & FILE_TYPE_MASK) == PIPE_TYPE) {
        output = new SplicedPipe(plain, started);
      }
    } catch (IOException | RuntimeException | LinkageError unavailable) {
      // Plain writes give the same bytes.
    }
  }

  @Override
  public void flush() {
    super.flush();
    if (output instanceof SplicedPipe pipe) {
      pipe.lendWaiting();
    }
  }

  /** Waits for JNA, which would leave its unpacked library behind if the JVM ended first. */
  @Override
  public void close() {
    loading.join();
  }

  @Override
  public boolean isTerminal() {
    return streams.isTerminal(Streams.OUT);
  }
}
