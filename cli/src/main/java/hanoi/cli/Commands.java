package hanoi.cli;

import hanoi.cli.args.Usage;
import hanoi.cli.command.BenchCommand;
import hanoi.cli.command.CheckCommand;
import hanoi.cli.command.Command;
import hanoi.cli.command.CompareCommand;
import hanoi.cli.command.CountCommand;
import hanoi.cli.command.GradeCommand;
import hanoi.cli.command.JudgeCommand;
import hanoi.cli.command.KattisCommand;
import hanoi.cli.command.ShowCommand;
import hanoi.cli.command.SolveCommand;
import hanoi.cli.command.StateCommand;
import hanoi.cli.command.TestlibCommand;
import java.util.LinkedHashMap;
import java.util.Map;

/** The commands by their names, in the order of the help. */
enum Commands {
  SOLVE("solve"),
  JUDGE("judge"),
  COMPARE("compare"),
  BENCH("bench"),
  COUNT("count"),
  STATE("state"),
  SHOW("show"),
  CHECK("check"),
  GRADE("grade"),
  TESTLIB("checker testlib"),
  KATTIS("checker kattis");

  /** The first of the two words that name a contest system's checker. */
  static final String CHECKER = "checker";

  private final String words;

  Commands(String words) {
    this.words = words;
  }

  /** Loads the command. Only the one that runs builds its flags, which keeps the start short. */
  Command load() {
    return switch (this) {
      case SOLVE -> new SolveCommand();
      case JUDGE -> new JudgeCommand();
      case COMPARE -> new CompareCommand();
      case BENCH -> new BenchCommand();
      case COUNT -> new CountCommand();
      case STATE -> new StateCommand();
      case SHOW -> new ShowCommand();
      case CHECK -> new CheckCommand();
      case GRADE -> new GradeCommand();
      case TESTLIB -> new TestlibCommand();
      case KATTIS -> new KattisCommand();
    };
  }

  /** Every command's usage, by its name. */
  static Map<String, Usage> usages() {
    Map<String, Usage> usages = new LinkedHashMap<>();
    for (Commands command : values()) {
      usages.put(command.words, command.load().usage());
    }
    return usages;
  }

  /** The name as it is typed. */
  @Override
  public String toString() {
    return words;
  }
}
