package hanoi.core.plugin;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.JavaFileObject.Kind;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;

/**
 * What javac reads and writes for a solver. A source in the solver's tree hides a class of the same
 * name on the class path, and the compiled classes stay in memory.
 *
 * <p>javac's own source path would not do: it knows no package outside a folder of that name, and a
 * {@code module-info.java} on it would put the class path out of reach.
 */
final class CompilerFiles extends ForwardingJavaFileManager<StandardJavaFileManager> {
  private final SourceTree tree;
  private final Map<JavaFileObject, String> classNamesInTree = new HashMap<>();
  private final Map<Path, byte[]> classFiles = new HashMap<>();
  private final Set<Path> sources = new LinkedHashSet<>();

  CompilerFiles(StandardJavaFileManager standard, SourceTree tree) {
    super(standard);
    this.tree = tree;
  }

  /** Where a class lies within a folder of the class path. */
  static Path classFileOf(String className) {
    return Path.of(className.replace('.', '/') + Kind.CLASS.extension);
  }

  /** What has been compiled, by {@link #classFileOf}. */
  Map<Path, byte[]> classFiles() {
    return classFiles;
  }

  /** The files that it was compiled from. */
  Set<Path> sources() {
    return sources;
  }

  @Override
  public Iterable<JavaFileObject> list(
      Location location, String packageName, Set<Kind> kinds, boolean recurse) throws IOException {
    Iterable<JavaFileObject> usual = super.list(location, packageName, kinds, recurse);
    if (!location.equals(StandardLocation.CLASS_PATH)) {
      return usual;
    }
    List<JavaFileObject> all = new ArrayList<>();
    for (JavaFileObject source :
        fileManager.getJavaFileObjectsFromFiles(tree.filesOf(packageName))) {
      classNamesInTree.put(source, SourceFile.className(packageName, fileManager.asPath(source)));
      all.add(source);
    }
    for (JavaFileObject other : usual) {
      if (!classNamesInTree.containsValue(super.inferBinaryName(location, other))) {
        all.add(other);
      }
    }
    return all;
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    String inTree = classNamesInTree.get(file);
    return inTree == null ? super.inferBinaryName(location, file) : inTree;
  }

  @Override
  public JavaFileObject getJavaFileForOutput(
      Location location, String className, Kind kind, FileObject source) {
    sources.add(fileManager.asPath(source));
    Path classFile = classFileOf(className);
    return new SimpleJavaFileObject(classFile.toUri(), kind) {
      @Override
      public OutputStream openOutputStream() {
        return new ByteArrayOutputStream() {
          @Override
          public void close() {
            classFiles.put(classFile, toByteArray());
          }
        };
      }
    };
  }
}
