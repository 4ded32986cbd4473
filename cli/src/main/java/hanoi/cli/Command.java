package hanoi.cli;

import hanoi.cli.io.ExitCode;
import hanoi.cli.io.Streams;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The commands, in the order of the help. Each has its rows in {@link Flags} and {@link Help}. */
enum Command {
  SOLVE,
  JUDGE,
  COMPARE,
  BENCH,
  COUNT,
  STATE,
  SHOW,
  CHECK,
  GRADE,
  TESTLIB,
  KATTIS;

  /** The first of the two words that name a contest system's checker. */
  static final String CHECKER = "checker";

  /** Does the work and gives the exit code. */
  ExitCode run(Arguments args, Streams streams) throws IOException {
    return switch (this) {
      case SOLVE -> new SolveCommand(args, streams).run();
      case JUDGE -> new JudgeCommand(args, streams).run();
      case COMPARE -> new CompareCommand(args, streams).run();
      case BENCH -> new BenchCommand(args, streams).run();
      case COUNT -> new CountCommand(args, streams).run();
      case STATE -> new StateCommand(args, streams).run();
      case SHOW -> new ShowCommand(args, streams).run();
      case CHECK -> new CheckCommand(args, streams).run();
      case GRADE -> new GradeCommand(args, streams).run();
      case TESTLIB -> new CheckerCommand(args, streams).runAsTestlib();
      case KATTIS -> new CheckerCommand(args, streams).runAsKattis();
    };
  }

  /** Its lines of a text whose sections are headed by their commands, as in "# solve judge". */
  List<String> linesOf(String sections) {
    List<String> lines = new ArrayList<>();
    boolean ours = false;
    for (String line : sections.split("\n", 0)) {
      if (line.startsWith("#")) {
        ours = List.of(line.split(" ", 0)).contains(word());
      } else if (ours) {
        lines.add(line);
      }
    }
    return lines;
  }

  private String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The name as it is typed. */
  @Override
  public String toString() {
    return this == TESTLIB || this == KATTIS ? CHECKER + " " + word() : word();
  }
}
