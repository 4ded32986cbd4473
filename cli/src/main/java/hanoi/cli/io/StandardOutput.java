package hanoi.cli.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Standard output. A large run into a pipe switches to {@link SplicedPipe} once JNA has loaded. */
final class StandardOutput extends Destination {
  private static final int FILE_TYPE_MASK = 0xF000;
  private static final int PIPE_TYPE = 0x1000;

  private final Streams streams;

  StandardOutput(Streams streams) {
    super(streams.plainOutput());
    streams.requireOutputIsNoInput();
    this.streams = streams;
  }

  @Override
  void onLargeRun(Batches started) {
    if (streams.isProcess()) {
      tryNatively(() -> spliceIfPipe(started));
    }
  }

  private void spliceIfPipe(Batches started) throws IOException {
    int mode = (int) Files.getAttribute(Path.of("/proc/self/fd/1"), "unix:mode");
    if ((mode & FILE_TYPE_MASK) == PIPE_TYPE) {
      output = new SplicedPipe(plain, started);
    }
  }

  @Override
  public void flush() {
    super.flush();
    if (output instanceof SplicedPipe pipe) {
      pipe.lendWaiting();
    }
  }

  @Override
  public boolean isTerminal() {
    return streams.isTerminal(Streams.OUT);
  }
}
