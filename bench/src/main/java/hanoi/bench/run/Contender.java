package hanoi.bench.run;

import hanoi.bench.Textbook;
import hanoi.core.Puzzle;
import hanoi.core.Solvers;
import hanoi.core.outside.NamedSolver;
import hanoi.formats.Format;
import hanoi.formats.Layout;
import hanoi.formats.Printer;
import java.io.IOException;
import java.io.OutputStream;

/**
 * One way to produce the moves.
 *
 * @param role how it is put to work
 * @param player its name, and what plays its moves
 */
public record Contender(Role role, NamedSolver player) {

  /** The system property that tells a fork the class path of its solver. */
  public static final String CLASSPATH = "hanoi.classpath";

  /** The default printer, which renders small towers once and reuses their bytes. */
  public static final Contender BLOCKS =
      new Contender(Role.BLOCKS, new NamedSolver("blocks", "", Solvers.RECURSIVE));

  /** The program that a first course would write. */
  public static final Contender TEXTBOOK =
      new Contender(Role.TEXTBOOK, new NamedSolver("textbook", "", Textbook::solve));

  /** Each is measured by the benchmark method of its name. */
  public enum Role {
    SOLVER,
    BLOCKS,
    TEXTBOOK
  }

  public static Contender of(NamedSolver solver) {
    return new Contender(Role.SOLVER, solver);
  }

  public String name() {
    return player.name();
  }

  /** Whether it is somebody's own solver, whose faults are not Hanoi's. */
  public boolean isOutsider() {
    return role == Role.SOLVER && !player.isBuiltIn();
  }

  /** The same, but an outsider's faults are named. */
  Contender watched() {
    return isOutsider() ? of(new NamedSolver(name(), player.classpath(), player.watched())) : this;
  }

  /** Writes a tower, starting from nothing. */
  public void write(Format format, int disks, OutputStream out) throws IOException {
    if (role == Role.TEXTBOOK) {
      Textbook.write(format, disks, out);
      return;
    }
    Layout layout = format.layout();
    Printer printer =
        role == Role.BLOCKS
            ? layout.printer(out::write)
            : layout.printer(out::write, player.solver());
    printer.print(Puzzle.tower(disks));
    printer.flush();
  }

  /** The value of JMH's {@code solver} parameter. */
  public String parameter() {
    return player.solver() instanceof Solvers constant ? constant.name() : name();
  }
}
