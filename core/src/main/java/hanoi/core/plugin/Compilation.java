package hanoi.core.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.apache.commons.lang3.Validate;

/**
 * What javac has made of a source file, and of all that the file needs from its {@link SourceTree}.
 *
 * @param packageName the package that the file declares; empty for none
 * @param classFiles their content, by their paths within a folder of the class path
 * @param sources the files that they were compiled from
 */
record Compilation(String packageName, Map<Path, byte[]> classFiles, Set<Path> sources) {

  /**
   * Compiles a file, with javac's messages on standard error. This JVM must have the compiler.
   *
   * @throws IllegalArgumentException if it does not compile
   */
  static Compilation of(Path file, String classpath) throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    // Bytes that are no UTF-8 are reported here, and do not fail the task.
    DiagnosticCollector<JavaFileObject> fileFaults = new DiagnosticCollector<>();
    try (StandardJavaFileManager standard = javac.getStandardFileManager(fileFaults, null, UTF_8)) {
      Iterable<? extends JavaFileObject> source = standard.getJavaFileObjects(file);
      String packageName = packageOf(source, javac);
      Path folder = file.toAbsolutePath().resolveSibling(".").normalize();
      CompilerFiles files = new CompilerFiles(standard, new SourceTree(folder, packageName));
      List<String> options = List.of("-proc:none", "-classpath", classpath);
      boolean compiled = javac.getTask(null, files, null, options, null, source).call();
      fileFaults.getDiagnostics().forEach(System.err::println);
      Validate.isTrue(compiled && !hasError(fileFaults), "%s does not compile", file);
      return new Compilation(packageName, files.classFiles(), files.sources());
    }
  }

  private static boolean hasError(DiagnosticCollector<JavaFileObject> reports) {
    return reports.getDiagnostics().stream()
        .anyMatch(each -> each.getKind() == Diagnostic.Kind.ERROR);
  }

  /** Parses the file in silence, since compiling it will report its errors. */
  private static String packageOf(Iterable<? extends JavaFileObject> source, JavaCompiler javac)
      throws IOException {
    List<String> options = List.of("-proc:none", "-encoding", "UTF-8");
    JavacTask task =
        (JavacTask) javac.getTask(Writer.nullWriter(), null, null, options, null, source);
    CompilationUnitTree unit = task.parse().iterator().next();
    return Objects.toString(unit.getPackageName(), "");
  }
}
