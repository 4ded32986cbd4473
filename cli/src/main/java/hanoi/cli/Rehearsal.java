package hanoi.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.jna.Platform;
import hanoi.cli.io.Destination;
import hanoi.cli.io.Streams;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.function.BiConsumer;

/**
 * Runs the common commands once, so that the launcher can archive the classes that they load. It is
 * reached through {@code java -jar}, since that loads classes of its own.
 */
final class Rehearsal {
  /**
   * The property that asks for it, and names a folder for JNA's library, which is slow to unpack.
   */
  static final String FOLDER = "hanoi.rehearsal";

  private Rehearsal() {}

  static void run(String folder, BiConsumer<Streams, String[]> main) throws IOException {
    String library = System.mapLibraryName("jnidispatch");
    try (InputStream packed =
        Platform.class.getResourceAsStream(Platform.RESOURCE_PREFIX + "/" + library)) {
      if (packed != null) {
        try (Destination file =
            Destination.open(Path.of(folder, library).toString(), Streams.standard())) {
          file.save(packed.readAllBytes());
        }
      }
    }
    rehearse(main, "", "solve", "22", "--moves", "2..");
    rehearse(
        main,
        "",
        "solve",
        "3",
        "--solver",
        "gray",
        "--peg-names",
        "A,B,C",
        "--line",
        "{from} {to}");
    rehearse(main, "3 1 2 3", "judge", "plate");
    rehearse(main, "1 3", "judge", "board");
    rehearse(main, "", "state", "3", "1", "--start", "3//2,1");
    rehearse(main, "", "count", "3");
    rehearse(main, "", "solve", "14", "--rule", "adjacent");
    rehearse(main, "", "solve", "9", "--pegs", "4", "--line", "{step}");
    rehearse(main, "A-C", "check", "1", "--guess");
    rehearse(main, "1\n1 3\n        ", "check", "1", "--format", "cses");
  }

  private static void rehearse(BiConsumer<Streams, String[]> main, String input, String... args) {
    Streams real = Streams.standard();
    main.accept(
        new Streams(
            new ByteArrayInputStream(input.getBytes(UTF_8)),
            real.out(),
            real.err(),
            real.terminals()),
        args);
  }
}
