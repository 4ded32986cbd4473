package hanoi.core.plugin;

import hanoi.core.MoveSink;
import hanoi.core.Solver;
import java.io.File;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Validate;
import org.apache.commons.lang3.exception.ExceptionUtils;

/**
 * Prefers its own path to Hanoi's classes, so that two builds of one class can run side by side.
 */
final class SolverLoader extends URLClassLoader {

  /**
   * The interfaces that every solver shares with Hanoi. With a second copy of them, the solver
   * could not be cast to ours.
   */
  private static final Set<String> SHARED =
      Set.of(Solver.class.getName(), MoveSink.class.getName());

  private final String path;

  SolverLoader(String path) {
    super(places(path), Solver.class.getClassLoader());
    this.path = path;
  }

  private static URL[] places(String path) {
    List<URL> places = new ArrayList<>();
    for (String entry : StringUtils.split(path, File.pathSeparatorChar)) {
      File place = new File(entry);
      Validate.isTrue(place.canRead(), "cannot read %s, which is on the class path", entry);
      try {
        places.add(place.toURI().toURL());
      } catch (MalformedURLException e) {
        throw new UncheckedIOException(e);
      }
    }
    return places.toArray(URL[]::new);
  }

  boolean holds(String className) {
    return findResource(className.replace('.', '/') + ".class") != null;
  }

  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    if (SHARED.contains(name) || !holds(name)) {
      return super.loadClass(name, resolve);
    }
    Class<?> loaded = findLoadedClass(name);
    return loaded == null ? findClass(name) : loaded;
  }

  Solver make(String className) {
    try {
      Class<?> type = Class.forName(className, false, this);
      Validate.isTrue(
          Solver.class.isAssignableFrom(type),
          "%s does not implement %s",
          className,
          Solver.class.getName());
      Constructor<? extends Solver> constructor =
          type.asSubclass(Solver.class).getDeclaredConstructor();
      constructor.setAccessible(true);
      return constructor.newInstance();
    } catch (ClassNotFoundException e) {
      throw new UnloadableSolverException(
          "there is no class '" + className + "'" + (path.isEmpty() ? "" : " in " + path), e);
    } catch (NoSuchMethodException | InstantiationException e) {
      throw new UnloadableSolverException(
          className
              + " cannot be made: it must be a concrete class, with a constructor without arguments",
          e);
    } catch (ReflectiveOperationException | Error e) {
      // An error in a static initialiser arrives unwrapped.
      throw new UnloadableSolverException(
          className + " cannot be made: " + ExceptionUtils.getRootCauseMessage(e), e);
    } finally {
      // The solver's constructor may have set the interrupt flag, which would end our next wait or
      // write.
      Thread.interrupted();
    }
  }
}
