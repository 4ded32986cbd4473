package hanoi.cli.io;

import java.util.function.Supplier;

/** Opens what the name of an output stands for. */
public final class Destinations {
  private Destinations() {}

  public static Destination open(String file, Streams streams) {
    return prepare(file, streams).get();
  }

  /** Refuses a name that is not safe to write to, and leaves the opening for later. */
  public static Supplier<Destination> prepare(String file, Streams streams) {
    if (file.equals(Streams.DASH)) {
      return () -> new StandardOutput(streams);
    }
    OutputPath target = OutputPath.resolve(file, streams.inputs());
    return () -> OutputFile.open(target);
  }
}
