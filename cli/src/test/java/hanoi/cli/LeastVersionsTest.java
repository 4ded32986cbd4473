package hanoi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.AccessTarget;
import com.tngtech.archunit.core.domain.AccessTarget.CodeUnitAccessTarget;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A framework may pin older libraries than ours. The library uses nothing that those lack. */
class LeastVersionsTest {

  @Test
  void theLibraryLinksAgainstThem() throws IOException {
    assertThat(missingFor("hanoi.core", "hanoi.formats")).isEmpty();
  }

  /** The command line bundles its own libraries, and uses a method of Commons Lang 3.18. */
  @Test
  void aNewerMethodIsFound() throws IOException {
    assertThat(missingFor("hanoi.cli.io")).anyMatch(name -> name.endsWith("Factory.builder()"));
  }

  private static List<String> missingFor(String... packages) throws IOException {
    List<URL> jars = new ArrayList<>();
    for (File jar : new File(System.getProperty("basedir"), "target/least-versions").listFiles()) {
      jars.add(jar.toURI().toURL());
    }
    try (URLClassLoader least = new URLClassLoader(jars.toArray(URL[]::new), null)) {
      return new ClassFileImporter()
          .importPackages(packages).stream()
              .flatMap(type -> type.getAccessesFromSelf().stream())
              .<AccessTarget>map(JavaAccess::getTarget)
              .filter(target -> target.getOwner().getName().matches("(org|tools)\\..*"))
              .filter(target -> !exists(target, least))
              .map(AccessTarget::getFullName)
              .toList();
    }
  }

  private static boolean exists(AccessTarget target, ClassLoader loader) {
    try {
      Class<?> owner = Class.forName(target.getOwner().getName(), false, loader);
      if (!(target instanceof CodeUnitAccessTarget call)) {
        return owner.getField(target.getName()) != null;
      }
      List<String> parameters =
          call.getRawParameterTypes().stream().map(JavaClass::getName).toList();
      Stream<Executable> candidates =
          call.getName().equals("<init>")
              ? Stream.of(owner.getConstructors())
              : Stream.of(owner.getMethods())
                  .filter(method -> method.getName().equals(call.getName()))
                  .filter(method -> call.getRawReturnType().isEquivalentTo(method.getReturnType()))
                  .map(Executable.class::cast);
      return candidates.anyMatch(
          each ->
              Stream.of(each.getParameterTypes()).map(Class::getName).toList().equals(parameters));
    } catch (ReflectiveOperationException missing) {
      return false;
    }
  }
}
