package hanoi.core.plugin;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.SystemUtils;
import org.apache.commons.lang3.Validate;

/** A solver in one source file, which is named for its class. */
final class SourceFile {
  static final String SUFFIX = ".java";

  private SourceFile() {}

  /**
   * Compiles it into a temporary folder, with javac's messages on standard error.
   *
   * @param libraries a class path of what else it needs
   * @return its name as CLASS@PATH, which holds until this JVM ends
   */
  static String compile(String file, String libraries) {
    Validate.isTrue(new File(file).isFile(), "there is no file %s", file);
    Optional<ToolProvider> javac = ToolProvider.findFirst("javac");
    Validate.isTrue(
        javac.isPresent(),
        "the Java in %s has no compiler for %s; use a JDK, or name a compiled class as CLASS@PATH",
        SystemUtils.JAVA_HOME,
        file);
    try {
      Path folder = Files.createTempDirectory("hanoi-solver");
      String path = folder + (libraries.isEmpty() ? "" : File.pathSeparator + libraries);
      String all = SystemUtils.JAVA_CLASS_PATH + File.pathSeparator + path;
      String[] words = {
        "-proc:none", "-encoding", "UTF-8", "-cp", all, "-d", folder.toString(), file
      };
      int exitCode = javac.orElseThrow().run(System.err, System.err, words);
      List<Path> made = deleteOnExit(folder);
      Validate.isTrue(exitCode == 0, "%s does not compile", file);
      return className(file, made) + "@" + path;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Gives all that the folder holds, by paths within it. */
  private static List<Path> deleteOnExit(Path folder) throws IOException {
    try (Stream<Path> walk = Files.walk(folder)) {
      List<Path> all = walk.toList();
      all.forEach(each -> each.toFile().deleteOnExit());
      return all.stream().map(folder::relativize).toList();
    }
  }

  /** The folders above its class file are its package. */
  private static String className(String file, List<Path> made) {
    String name = StringUtils.substringBeforeLast(new File(file).getName(), ".");
    Optional<Path> found = made.stream().filter(each -> each.endsWith(name + ".class")).findAny();
    Validate.isTrue(found.isPresent(), "%s has no class named %s", file, name);
    return StringUtils.substringBeforeLast(StringUtils.join(found.orElseThrow(), '.'), ".");
  }
}
