package hanoi.cli;

import hanoi.cli.io.Failure;
import hanoi.cli.io.Streams;
import hanoi.formats.BadInputException;
import hanoi.formats.Words;
import java.io.File;
import java.io.IOException;
import java.util.List;
import org.apache.commons.lang3.ArrayUtils;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.ParameterException;

/**
 * Parses the arguments, runs a command, and turns whatever goes wrong into a line and an exit code.
 */
public final class Main {

  private Main() {}

  /** Runs the command line and exits with its code. */
  public static void main(String[] args) throws IOException {
    // Without a home, Java says "?", and JNA and the font cache would make a folder of that name.
    if (!new File(System.getProperty("user.home")).isAbsolute()) {
      System.setProperty("user.home", "/dev/null");
    }
    String library = System.getProperty(Rehearsal.FOLDER);
    if (library != null) {
      Rehearsal.run(library, Main::run);
      return;
    }
    System.exit(run(Streams.standard(), args));
  }

  static int run(Streams streams, String... args) {
    Failure failure;
    try {
      return execute(streams, args);
    } catch (ParameterException e) {
      failure = new Failure(Failure.BAD_INPUT, Usage.complaint(e));
    } catch (OutOfMemoryError e) {
      failure = SolverGuard.blame(e);
    } catch (Exception | Error e) {
      failure = Failure.of(e);
    } finally {
      SolverGuard.dismiss();
    }
    if (failure.exitCode() != Failure.CLOSED_PIPE) {
      streams.note(Words.escape(Failure.reason(failure)));
    }
    // To a contest system, every failure of ours is the jury's.
    return args.length > 0 && args[0].equals(CheckerCommand.NAME)
        ? Failure.FAULT
        : failure.exitCode();
  }

  private static int execute(Streams streams, String[] args) throws Exception {
    for (String arg : args) {
      if (arg.indexOf('\ufffd') >= 0) {
        throw new BadInputException(
            "the argument "
                + Words.quote(arg)
                + " is not text in this locale; use a UTF-8 one, such as LC_ALL=C.UTF-8");
      }
    }
    if (args.length > 0 && args[0].equals("help")) {
      return execute(streams, ArrayUtils.add(ArrayUtils.remove(args, 0), "--help"));
    }
    CommandLine parser = HanoiCommand.parser(args.length == 0 ? "" : args[0]);
    List<CommandLine> path = parser.parseArgs(args).asCommandLineList();
    for (CommandLine command : path) {
      if (command.isUsageHelpRequested()) {
        command
            .getCommandSpec()
            .usageMessage()
            .sortOptions(false)
            .abbreviateSynopsis(command.getSubcommands().isEmpty());
        streams.print(command.getUsageMessage(Ansi.OFF).replace(System.lineSeparator(), "\n"));
        return Action.DONE;
      }
      if (command.isVersionHelpRequested()) {
        streams.print(HanoiCommand.version());
        return Action.DONE;
      }
    }
    CommandLine named = path.get(path.size() - 1);
    if (named.getCommand() instanceof Action action) {
      return action.run(streams);
    }
    throw new ParameterException(
        named, "name a command: " + String.join(", ", named.getSubcommands().keySet()));
  }
}
