package hanoi.cli;

import picocli.CommandLine;
import picocli.CommandLine.Command;

/** {@code hanoi checker}. */
@Command(
    header = "Checks a judge's whole output, for a contest system.",
    synopsisSubcommandLabel = "CONVENTION",
    commandListHeading = "%nConventions:%n")
public final class CheckerCommand {
  public static final String NAME = "checker";

  public static void addConventions(CommandLine checker) {
    checker.addSubcommand("testlib", new TestlibChecker());
    // These systems append a problem's own flags, most of which are meant for other checkers.
    checker.addSubcommand(
        "kattis",
        new CommandLine(new KattisChecker())
            .setUnmatchedArgumentsAllowed(true)
            .setOverwrittenOptionsAllowed(true));
  }
}
