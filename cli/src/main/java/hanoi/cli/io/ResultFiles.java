package hanoi.cli.io;

import hanoi.formats.BadInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Files that each hold a view of one result. They are opened before a long run, and saved after.
 */
public final class ResultFiles<T> implements AutoCloseable {

  /** Makes one file's bytes. */
  public interface View<T> {
    byte[] of(T result) throws IOException;
  }

  private final Streams streams;
  private final Map<Path, String> flagOfFile = new HashMap<>();
  private final Map<Supplier<Destination>, View<T>> prepared = new LinkedHashMap<>();
  private final Map<Destination, View<T>> opened = new LinkedHashMap<>();

  public ResultFiles(Streams streams) {
    this.streams = streams;
  }

  /** Takes the file that a flag names, if it was given. */
  public void add(String flag, @Nullable String file, View<T> view) {
    if (file != null) {
      String other = flagOfFile.put(Path.of(file).toAbsolutePath().normalize(), flag);
      if (other != null) {
        throw new BadInputException(other + " and " + flag + " name the same file");
      }
      prepared.put(Destinations.prepare(file, streams), view);
    }
  }

  public void open() {
    prepared.forEach((file, view) -> opened.put(file.get(), view));
  }

  public void save(T result) throws IOException {
    for (Map.Entry<Destination, View<T>> file : opened.entrySet()) {
      file.getKey().save(file.getValue().of(result));
    }
  }

  @Override
  public void close() {
    opened.keySet().forEach(Destination::close);
  }
}
