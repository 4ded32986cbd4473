package hanoi.cli.io;

import hanoi.formats.text.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** An input that is read several times. A file is opened again, and a pipe is held in memory. */
public interface RereadableInput {

  /** The most of a pipe that is held, which keeps the whole process within its 100 MB. */
  int MOST_MEGABYTES_HELD = 4;

  /** The input from its start. */
  InputStream open();

  /**
   * The input of this name, where a dash is standard input.
   *
   * @throws BadInputException if it must be held, and is too large
   */
  static RereadableInput of(String file, Streams streams) throws IOException {
    if (!file.equals(Streams.DASH) && Files.isRegularFile(Path.of(file))) {
      return () -> InputFile.open(file, streams);
    }
    int mostBytes = MOST_MEGABYTES_HELD << 20;
    try (InputStream in = InputFile.open(file, streams)) {
      byte[] bytes = in.readNBytes(mostBytes + 1);
      if (bytes.length > mostBytes) {
        throw new BadInputException(
            "%s has more than %s MB, and can be read only once; save it in a file"
                .formatted(InputFile.name(file), MOST_MEGABYTES_HELD));
      }
      return () -> new ByteArrayInputStream(bytes);
    }
  }
}
