package hanoi.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.core.Rule;
import hanoi.formats.Format;
import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The root of the command tree. */
@Command(
    name = "hanoi",
    header = "Solves, prints and checks the Tower of Hanoi.",
    synopsisSubcommandLabel = "COMMAND",
    commandListHeading = "%nCommands:%n",
    footer = {
      "%nExamples:",
      "  hanoi solve 3                      the seven moves",
      "  hanoi show 4                       watch a tower move",
      "  hanoi judge plate cases.txt        a judge's input in, its exact bytes out",
      "  hanoi solve 64 --moves 1000..1009  ten moves of a tower too tall to list",
      "  hanoi check 3 answer.txt           where an answer goes wrong",
      "  hanoi check 3 outputs/* --guess    the same for answers in any wording",
      "  hanoi solve --help                 a command's flags, with more examples",
      "%nExit codes: 0 done, 1 a negative result, 2 bad flags or input,",
      "3 a failed write or an internal error, 141 the reader closed the pipe."
    })
final class HanoiCommand {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  boolean version;

  /**
   * Reading a command's annotations is slow, so only the named one is registered, if there is one.
   */
  static CommandLine parser(String firstArgument) {
    Map<String, Class<?>> commands = new LinkedHashMap<>();
    commands.put("solve", SolveCommand.class);
    commands.put("judge", JudgeCommand.class);
    commands.put("count", CountCommand.class);
    commands.put("state", StateCommand.class);
    commands.put("show", ShowCommand.class);
    commands.put("check", CheckCommand.class);
    commands.put("grade", GradeCommand.class);
    commands.put(CheckerCommand.NAME, CheckerCommand.class);
    commands.put("compare", CompareCommand.class);
    commands.put("bench", BenchCommand.class);
    if (commands.containsKey(firstArgument)) {
      commands.keySet().retainAll(Set.of(firstArgument));
    }
    // These spare picocli slow searches for Groovy and for the types of dates and SQL.
    System.setProperty("picocli.disable.closures", "true");
    System.setProperty("picocli.converters.excludes", "java.(sql|time).*");
    CommandLine parser = new CommandLine(new HanoiCommand());
    for (Map.Entry<String, Class<?>> command : commands.entrySet()) {
      parser.addSubcommand(command.getKey(), command.getValue());
    }
    CommandLine checker = parser.getSubcommands().get(CheckerCommand.NAME);
    if (checker != null) {
      CheckerCommand.addConventions(checker);
    }
    // @FILE names a position, not more arguments; and "-hello" must not be read as -h -ello.
    return parser
        .setExpandAtFiles(false)
        .setPosixClusteredShortOptionsAllowed(false)
        .registerConverter(Format.class, new Choice<>("format", List.of(Format.values())))
        .registerConverter(Rule.class, new Choice<>("rule", List.of(Rule.values())));
  }

  static String version() throws IOException {
    try (InputStream text = HanoiCommand.class.getResourceAsStream("version.txt")) {
      return new String(text.readAllBytes(), UTF_8).strip() + "\n";
    }
  }
}
