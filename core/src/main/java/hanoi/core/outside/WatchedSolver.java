package hanoi.core.outside;

import hanoi.core.IllegalMoveException;
import hanoi.core.MoveSink;
import hanoi.core.Position;
import hanoi.core.Solver;
import hanoi.formats.BadInputException;
import hanoi.formats.Words;
import java.io.File;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/** Somebody's own solver, under watch: the printers trust what they are given. */
record OutsideSolver(String name, Solver solver) implements Solver {
  static Solver load(String name, String classpath) {
    try {
      Class<?> type = Class.forName(name, false, loader(classpath));
      if (!Solver.class.isAssignableFrom(type)) {
        throw new BadInputException(name + " does not implement " + Solver.class.getName());
      }
      Constructor<? extends Solver> constructor =
          type.asSubclass(Solver.class).getDeclaredConstructor();
      constructor.setAccessible(true);
      return constructor.newInstance();
    } catch (ClassNotFoundException e) {
      throw new BadInputException(
          "there is no class "
              + Words.quote(name)
              + (classpath.isEmpty() ? "; say where it is with --classpath" : " in " + classpath));
    } catch (NoSuchMethodException | InstantiationException e) {
      throw new BadInputException(
          name
              + " cannot be made: it must be a concrete class, with a constructor without arguments");
    } catch (ReflectiveOperationException | LinkageError e) {
      throw new BadInputException(
          name + " cannot be made: " + ExceptionUtils.getRootCauseMessage(e));
    }
  }

  private static ClassLoader loader(String classpath) {
    List<URL> places = new ArrayList<>();
    for (String entry : StringUtils.split(classpath, File.pathSeparatorChar)) {
      if (!Files.isReadable(Path.of(entry))) {
        throw new BadInputException("cannot read " + entry + ", which is on the class path");
      }
      try {
        places.add(Path.of(entry).toUri().toURL());
      } catch (MalformedURLException e) {
        throw new UncheckedIOException(e);
      }
    }
    return new URLClassLoader(places.toArray(URL[]::new), Solver.class.getClassLoader());
  }

  @Override
  public void solve(int disks, int from, int via, int to, MoveSink sink) {
    Watch watch = new Watch(name, disks, 1L << from | 1L << via | 1L << to, sink);
    try {
      solver.solve(disks, from, via, to, watch);
    } catch (Exception | Error e) {
      watch.rethrow();
      String place = e.getStackTrace().length == 0 ? "" : ", at " + e.getStackTrace()[0];
      throw new WrongSolverException(name, "throws " + e + place);
    }
    watch.rethrow();
    if (watch.moves < watch.due) {
      throw watch.wrong("stops after " + watch.moves + " of " + watch.due + " moves");
    }
  }

  private static final class Watch implements MoveSink {
    private final String name;
    private final int disks;
    private final long pegs;
    private final MoveSink sink;
    private final long due;
    private long moves;

    /** What ended the run, kept because the solver may wrap it or swallow it. */
    private @Nullable RuntimeException end;

    Watch(String name, int disks, long pegs, MoveSink sink) {
      this.name = name;
      this.disks = disks;
      this.pegs = pegs;
      this.sink = sink;
      this.due = (1L << disks) - 1;
    }

    @Override
    public void move(int disk, int from, int to) {
      rethrow();
      try {
        moves++;
        if (disk < 1 || disk > disks || !isPeg(from) || !isPeg(to)) {
          throw wrong(
              "names a disk or peg out of range: its move %s takes disk %s from peg %s to peg %s"
                  .formatted(moves, disk, from, to));
        }
        sink.move(disk, from, to);
        if (moves > due) {
          throw wrong("goes on after " + due + " moves");
        }
      } catch (IllegalMoveException e) {
        end = wrong("breaks a rule: " + e.getMessage());
        throw end;
      } catch (RuntimeException e) {
        end = e;
        throw e;
      }
    }

    private boolean isPeg(int peg) {
      return peg >= 1 && peg <= Position.MAX_PEGS && (pegs >> peg & 1) == 1;
    }

    void rethrow() {
      if (end != null) {
        throw end;
      }
    }

    WrongSolverException wrong(String deed) {
      return new WrongSolverException(name, deed);
    }
  }
}
