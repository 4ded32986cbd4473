package hanoi.core.plugin;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * The source files around a solver's own. They are found as {@code java Top.java} finds them from
 * JDK 22 on: the file's package says how many folders up the tree begins.
 *
 * <p>A solver that was copied out of its tree lies in a folder that is not named for its package.
 * That folder then holds the package, and is also the root for all others.
 *
 * @param folder where the solver's file lies, as an absolute path
 * @param ownPackage the package that it declares; empty for none
 */
record SourceTree(Path folder, String ownPackage) {

  /** The source files of a package, of which most have none here. */
  List<File> filesOf(String packageName) {
    File[] files = folderOf(packageName).toFile().listFiles(SourceTree::isSource);
    return files == null ? List.of() : Stream.of(files).sorted().toList();
  }

  private static boolean isSource(File file) {
    return file.getName().endsWith(SourceFile.SUFFIX) && file.isFile();
  }

  private Path folderOf(String packageName) {
    if (packageName.equals(ownPackage)) {
      return folder;
    }
    return root().resolve(pathOf(packageName));
  }

  private Path root() {
    Path ownPath = pathOf(ownPackage);
    if (ownPackage.isEmpty() || !folder.endsWith(ownPath)) {
      return folder;
    }
    return folder.resolve("../".repeat(ownPath.getNameCount())).normalize();
  }

  private static Path pathOf(String packageName) {
    return Path.of(packageName.replace('.', '/'));
  }
}
