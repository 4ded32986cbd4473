package hanoi.cli.io;

/** Standard output. A large run into a pipe switches to {@link SplicedPipe} once JNA has loaded. */
final class StandardOutput extends Destination {
  private final Streams streams;

  StandardOutput(Streams streams) {
    super(streams.plainOutput());
    streams.requireOutputIsNoInput();
    this.streams = streams;
  }

  @Override
  void onLargeRun(Batches started) {
    if (streams.isProcess() && plain.isPipe()) {
      tryNatively(() -> output = new SplicedPipe(plain, started));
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
