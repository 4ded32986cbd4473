package hanoi.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.Main;

/** The entry point of benchmarks.jar: JMH's own, but a wrong solver fails the run. */
public final class JmhMain {

  private JmhMain() {}

  /** Takes JMH's flags. */
  public static void main(String[] args) throws IOException {
    // Profilers stop in reverse order, so the check runs when the user's have stopped.
    List<String> flags = new ArrayList<>(List.of("-prof", SolverCheck.class.getName()));
    if (List.of(args).stream().noneMatch(flag -> flag.matches("--?foe.*"))) {
      flags.addAll(List.of("-foe", "true"));
    }
    flags.addAll(List.of(args));
    Main.main(flags.toArray(String[]::new));
  }
}
