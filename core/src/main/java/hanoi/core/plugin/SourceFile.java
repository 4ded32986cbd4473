package hanoi.core.plugin;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.spi.ToolProvider;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.SystemUtils;
import org.apache.commons.lang3.Validate;

/** A solver in a source file, which is named for its class. */
final class SourceFile {
  static final String SUFFIX = ".java";

  private SourceFile() {}

  /**
   * Compiles it and its helpers into a temporary folder, with javac's messages on standard error.
   *
   * @param libraries a class path of what else it needs
   * @param sources is told each source file that was compiled
   * @return its name as CLASS@PATH, which holds until this JVM ends
   * @throws IllegalArgumentException if it gives no class of its name
   * @throws UncheckedIOException if the temporary folder cannot be written
   */
  static String compile(String file, String libraries, Consumer<Path> sources) {
    Validate.isTrue(new File(file).isFile(), "there is no file %s", file);
    Validate.isTrue(
        ToolProvider.findFirst("javac").isPresent(),
        "the Java in %s has no compiler for %s; use a JDK, or name a compiled class as CLASS@PATH",
        SystemUtils.JAVA_HOME,
        file);
    try {
      // The libraries come before Hanoi's own classes, as they do for the solver's loader.
      Compilation compiled =
          Compilation.of(Path.of(file), join(libraries, SystemUtils.JAVA_CLASS_PATH));
      compiled.sources().forEach(sources);
      String className = className(compiled.packageName(), Path.of(file));
      Validate.isTrue(
          compiled.classFiles().containsKey(CompilerFiles.classFileOf(className)),
          "%s has no class named %s",
          file,
          className);
      Path folder = TemporaryFolder.keepUntilExit(compiled.classFiles());
      return className + "@" + join(folder.toString(), libraries);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The full name of the class that a source file in this package is named for. */
  static String className(String packageName, Path file) {
    String simpleName = StringUtils.substringBeforeLast(file.toFile().getName(), ".");
    return packageName.isEmpty() ? simpleName : packageName + "." + simpleName;
  }

  /** Joins two class paths. An empty entry would stand for the working folder. */
  private static String join(String first, String second) {
    if (first.isEmpty() || second.isEmpty()) {
      return first + second;
    }
    return first + File.pathSeparator + second;
  }
}
