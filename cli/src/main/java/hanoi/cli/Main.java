package hanoi.cli;

import static hanoi.cli.args.Refusals.require;
import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.cli.args.Arguments;
import hanoi.cli.args.Help;
import hanoi.cli.args.Parser;
import hanoi.cli.args.Refusals;
import hanoi.cli.args.Usage;
import hanoi.cli.command.Command;
import hanoi.cli.io.ExitCode;
import hanoi.cli.io.Failure;
import hanoi.cli.io.Streams;
import hanoi.cli.request.SolverGuard;
import hanoi.formats.text.BadInputException;
import hanoi.formats.words.Words;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;

/** Finds the command, runs it, and turns whatever goes wrong into a line and an exit code. */
public final class Main {
  private static final String OVERVIEW =
      """
      Solves, prints and checks the Tower of Hanoi.
      Usage: hanoi COMMAND, hanoi --help or hanoi --version

      %s
      Examples:
        hanoi solve 3 --solver gray        the seven moves, by one of the three solvers
        hanoi compare 20                   test that all solvers write the same bytes
        hanoi bench --quick                race them under JMH
        hanoi judge plate cases.txt        a judge's input in, its exact bytes out
        hanoi show 4                       watch a tower move
        hanoi check 3 outputs/* --guess    where answers in any wording go wrong
        hanoi solve --help                 a command's flags, with more examples

      Exit codes: 0 done, 1 a negative result, 2 bad flags or input,
      3 a failed write or an internal error, 141 the reader closed the pipe.
      """;

  private Main() {}

  /** Runs the command line and exits with its code. */
  public static void main(String[] args) {
    // Without a home, Java says "?", and JNA and the font cache would make a folder of that name.
    if (!new File(System.getProperty("user.home")).isAbsolute()) {
      System.setProperty("user.home", "/dev/null");
    }
    Streams streams = Streams.standard();
    // Somebody's solver may print to these or close them, and neither may harm our output.
    PrintStream messages =
        new PrintStream(streams.err(), true, UTF_8) {
          @Override
          public void close() {}
        };
    System.setOut(messages);
    System.setErr(messages);
    System.exit(run(streams, args).number());
  }

  static ExitCode run(Streams streams, String... args) {
    Failure failure;
    try {
      return dispatch(streams, args);
    } catch (OutOfMemoryError e) {
      failure = SolverGuard.blame(e);
    } catch (Exception | Error e) {
      failure = Failure.of(e);
    } finally {
      SolverGuard.stopWatching();
    }
    if (failure.exitCode() != ExitCode.CLOSED_PIPE) {
      streams.note(Failure.reason(failure));
    }
    // To a contest system, every failure of ours is the jury's.
    return args.length > 0 && args[0].equals(Commands.CHECKER)
        ? ExitCode.JURYS_FAULT
        : failure.exitCode();
  }

  private static ExitCode dispatch(Streams streams, String[] args) throws IOException {
    for (String arg : args) {
      String reason = "the argument %s is not text in this locale; try LC_ALL=C.UTF-8";
      require(arg.indexOf('\ufffd') < 0, reason, Words.quote(arg));
    }
    if (args.length > 0 && args[0].equals("help")) {
      return dispatch(streams, ArrayUtils.add(ArrayUtils.remove(args, 0), "--help"));
    }
    List<String> words = List.of(args);
    int length = Math.min(args.length, words.indexOf(Commands.CHECKER) == 0 ? 2 : 1);
    String name = String.join(" ", words.subList(0, length));
    for (Commands command : Commands.values()) {
      if (command.toString().equals(name)) {
        return execute(name, command.load(), words.subList(length, args.length), streams);
      }
    }
    if (!Collections.disjoint(words.subList(0, length), Help.WORDS)) {
      return print(OVERVIEW.formatted(Help.commands(Commands.usages())), streams);
    }
    if (name.equals("--version") || name.equals("-V")) {
      try (InputStream version = Main.class.getResourceAsStream("version.txt")) {
        return print(new String(version.readAllBytes(), UTF_8).strip() + "\n", streams);
      }
    }
    throw new BadInputException(whyUnknown(name) + " See `hanoi --help`.");
  }

  private static ExitCode execute(String name, Command command, List<String> words, Streams streams)
      throws IOException {
    Usage usage = command.usage();
    Optional<Arguments> args = Parser.parse(name, usage, words);
    return args.isPresent()
        ? command.run(args.get(), streams)
        : print(Help.page(name, usage), streams);
  }

  private static String whyUnknown(String name) {
    List<String> names = Stream.of(Commands.values()).map(Commands::toString).toList();
    if (name.isEmpty() || name.equals(Commands.CHECKER)) {
      List<String> fitting = names.stream().filter(whole -> whole.startsWith(name)).toList();
      return "name a command: " + String.join(", ", fitting) + ".";
    }
    return Words.number(name).isPresent()
        ? "a command comes first, as in `hanoi solve 3`."
        : Refusals.unknown("command", name, names);
  }

  private static ExitCode print(String text, Streams streams) {
    streams.print(text);
    return ExitCode.DONE;
  }
}
