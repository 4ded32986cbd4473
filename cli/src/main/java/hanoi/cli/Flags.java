package hanoi.cli;

import hanoi.core.Rule;
import hanoi.core.Solvers;
import hanoi.formats.Format;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The table of all flags and operands. The parser, the help and the completion come from it. */
final class Flags {

  /** A row is a {@link Flag}'s spelling, two spaces or more, and its help. */
  private static final String TABLE =
      """
      # solve count state show check
      N                    The number of disks, 0 to 100000.
      # compare
      N                    The number of disks; or several, as in 0..20 or 10,15,20.
      # solve count state show compare check
      --start POSITION     Start here: pegs left to right, each bottom to top, as in 3//2,1; or @FILE.
      --goal POSITION      End here, in the same notation.
      # judge testlib kattis
      FORMAT               The judge.
      --input FORMAT       Take the input of this format's judge instead.
      # solve count state show compare check judge testlib kattis
      --from PEG           The tower's first peg (default: the leftmost).
      --to PEG             Its last peg (default: the rightmost); for check, any will do too.
      --pegs P             The number of pegs, 3 to 16 (default: 3).
      --peg-names A,B,C    One name per peg, for flags, input and output alike (default: 1,2,3).
      --rule RULE          Allow only moves between adjacent pegs, or only 1 to 2, 2 to 3 and 3 to 1.
      # solve check
      --format FORMAT      The wording of the moves (default: peg).
      # compare
      --format FORMAT,...  The wordings of the moves (default: peg).
      # solve judge check testlib kattis
      --before TEMPLATE    A line before each case, with {case}, {disks} and {moves}.
      --line TEMPLATE      The line for a move, with {disk}, {from}, {to} and {step}.
      --after TEMPLATE     A line after each case, like --before; '' is a blank line.
      # solve show
      --moves A..B         Only moves A to B, counted from 1; A.. runs to the end, and K is one move.
      # solve
      --shard I/S          Only the I-th of S equal parts; cat joins them up.
      # judge
      [INPUT]              The judge's input (default: standard input).
      # solve judge
      -o, --output FILE    Write to FILE, which changes only if all goes well.
      --solver SOLVER      Let this solver play every move; your own is FILE.java, CLASS or \
      CLASS@PATH. By default, small towers are rendered once and reused.
      # compare
      --solver OWN,...     Your own, as FILE.java, CLASS or CLASS@PATH, to join the built-in solvers.
      # bench
      --solver SOLVER,...  Who races; your own is FILE.java, CLASS or CLASS@PATH (default: ours).
      --jvm SPEC...        Race each solver under this JVM: a JDK's folder, or flags, or both. It may \
      be repeated, and '' is this JVM as it is.
      --disks N|A..B,...   Tower heights, up to 25, or 16 for board (default: the two tallest).
      --format FORMAT,...  What they write; none only generates the moves (default: none,peg,plate).
      --sink SINK,...      Where it goes (default: memory).
      --rounds R           How often each solver is measured (default: for a minute per job).
      --quick              One round, with 20 disks: a rough look in about half a minute.
      --baseline SOLVER    Take the ratios against this solver under the first JVM, and exit 1 if \
      another is slower. Without --rounds, a job that is too close to call gets up to three \
      minutes.
      --tolerance PERCENT  How much slower than the baseline a solver may be (default: 5).
      --json FILE          Save the table's figures and 99% errors in JMH's format, in towers per \
      second. Each round is a fork, with its figure as the only sample.
      --summary FILE       Save the figures for a dashboard.
      --chart FILE.png     Save a chart: bars or, for three heights or more, speed against height.
      # solve judge compare bench
      --classpath PATH     The folders and jars that hold your solver's class, or that it needs.
      # state
      K                    The number of moves made, from 0.
      --draw               Draw the pegs instead.
      # show
      --speed MOVES        How many it plays a second (default: 2).
      --step               At a terminal, wait for Enter before each move.
      --svg FILE           Write one picture that plays by itself and loops.
      # check
      [ANSWER...]          Files to check (default: standard input).
      --guess              Work out the wording from each answer, and skip the text around its moves.
      --draw               Draw where an illegal or unfinished answer stops, and name the best move.
      --json               Print each verdict as a JSON object.
      # grade
      [ROWS...]            Files of rows (default: standard input).
      --field NAME=PATH...  Where a field is, if not under its name: a key, or as reply[-1].content.
      --disks N            The number of disks, for rows that lack it.
      --pegs P             Likewise the number of pegs.
      --from PEG           Likewise the tower's first peg.
      --to PEG             Likewise its last peg, or any.
      --rule RULE          Likewise the rule.
      --peg-names A,B,C    What the rows and their answers call the pegs (default: guessed).
      --json               Print a JSON object for each row, instead of the table.
      # testlib kattis
      INPUT                The judge's input.
      # testlib
      OUTPUT               The contestant's output.
      [ANSWER]             The jury's answer, which is not read.
      [REPORT]             The file for the message: new, empty or an earlier report (default: standard error).
      --testset NAME...    Accepted as testlib accepts it, and not used.
      --group NAME...      Likewise.
      # kattis
      ANSWER               The jury's answer, which is not read.
      FEEDBACK_DIR         The folder for judgemessage.txt.
      # check grade testlib kattis
      --allow-longer       Accept a legal solution that is not the shortest.
      # solve judge grade
      --progress           Show a bar after a second (default: at a terminal, if results go elsewhere).
      --no-progress        Show no bar.
      """;

  private Flags() {}

  static List<Flag> of(Command command) {
    List<Flag> flags = new ArrayList<>();
    for (String row : command.linesOf(TABLE)) {
      int gap = row.indexOf("  ");
      flags.add(new Flag(row.substring(0, gap), row.substring(gap).strip()));
    }
    return flags;
  }

  /** A command's flags as they are typed. */
  static List<String> names(Command command) {
    Stream<String> names = of(command).stream().filter(row -> !row.isOperand()).map(Flag::name);
    return Stream.concat(names, Stream.of("help")).map(name -> "--" + name).toList();
  }

  /** The usual words for a flag's value. */
  static List<?> choices(Command command, Flag flag) {
    return switch (flag.value()) {
      case "FORMAT" -> command == Command.BENCH ? BenchRequest.FORMATS : List.of(Format.values());
      case "RULE" -> List.of(Rule.values());
      case "SOLVER" -> List.of(Solvers.values());
      case "SINK" -> BenchRequest.SINKS;
      default -> List.of();
    };
  }
}
