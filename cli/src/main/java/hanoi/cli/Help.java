package hanoi.cli;

import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.WordUtils;

/** The text of {@code --help}. */
final class Help {
  private static final int WIDTH = 100;
  private static final String INDENT = " ".repeat(26);

  /** What each command does, in a line, and then what follows its flags. */
  private static final String PAGES =
      """
      # solve
      Lists the moves of the shortest solution.
      Examples:
        hanoi solve 3 --solver gray
        hanoi solve 20 --format csv -o moves.csv
        hanoi solve 3 --from B --to A --peg-names A,B,C --line '{from} -> {to}'
        hanoi solve 3 --start 3//2,1 --goal 2,1//3
        hanoi solve 39 --moves 183251937942
      # judge
      Reads a judge's input and writes its exact output.
      Input:
        peg, board           the number of cases, then that many disk counts
        plate, plate-sample  lines of 'n from via to', until the input ends
        cses                 disk counts, until the input ends

      Examples:
        echo 1 3 | hanoi judge peg
        hanoi judge plate cases.txt -o answers.txt
        echo 2 | hanoi judge peg --input cses --line '{from} -> {to}'
      # compare
      Shows that all solvers and the block path write the same bytes.
      Holds each solver to its contract, then prints the SHA-256 of each one's output; for several
      heights or formats, a row for each of those. If a solver is wrong, it names the first bad move,
      and exits 1.

      Examples:
        hanoi compare 20
        hanoi compare 0..20 --format peg,plate
        hanoi compare 12 --format board
        hanoi compare 0..20 --solver Mine.java
        hanoi compare 20 --solver Mine@old.jar,Mine@new.jar
      # bench
      Compares the solvers, the block path and a textbook program under JMH.
      With no flags it takes five to six minutes. Progress goes to standard error.

      Examples:
        hanoi bench --quick
        hanoi bench --solver recursive,Mine.java
        hanoi bench --format none --disks 16..25 --chart speed.png
        hanoi bench --disks 20 --solver Mine@new.jar --baseline Mine@old.jar
        hanoi bench --format none --disks 20 --jvm '' --jvm /opt/jdk-25 --jvm=-XX:-Inline
      # count
      Counts the moves, exactly and without playing them.
      Examples:
        hanoi count 100
        hanoi count 10 --pegs 4
        hanoi count 3 --start 3//2,1 --goal 2,1//3
      # state
      Says where the disks are after K moves.
      The pegs are listed left to right, each from bottom to top, as in 3//2,1.

      Examples:
        hanoi state 64 1000000000000
        hanoi state 4 5 --draw
      # show
      Shows the moves being made, on the terminal or as a picture.
      Up to 30 disks and 1023 moves. Into a pipe or a file, it draws one position after another.

      Examples:
        hanoi show 4
        hanoi show 3 --step
        hanoi show 10 --pegs 4 --svg four-pegs.svg
        hanoi show 12 --moves 2040..2056 --speed 1
      # check
      Replays answers, and says where each goes wrong.
      The verdict is optimal, longer, unfinished, illegal, malformed or unreadable. The exit code
      is 0 if every answer is accepted, 2 if one is unreadable, else 1.

      Examples:
        hanoi solve 3 | hanoi check 3
        hanoi check 3 outputs/* --guess --to any --draw
        hanoi check 3 answer.txt --line '{from} -> {to}' --peg-names A,B,C
        hanoi check 8 answers/*.json --format json --json
      # grade
      Grades many answers in any wording, from JSON Lines or a JSON array.
      A row has disks and answer, and may have id, pegs, from, to, start, goal and rule. Each answer
      is read as by check --guess. The exit code is 2 if a row or a file cannot be used, else 0.

      Examples:
        hanoi grade replies.jsonl
        hanoi grade replies.jsonl --field answer=response --peg-names 0,1,2 --json
        hanoi grade runs/*.json --disks 5 --field 'answer=messages[-1].content'
      # testlib
      Checks a judge's whole output, as a testlib checker does.
      Exit 0 accepted, 1 wrong answer, 2 presentation error, 3 the jury's fault.

      Example:
        hanoi checker testlib plate input.txt output.txt
      # kattis
      Checks a judge's whole output, for Kattis and DOMjudge.
      The contestant's output is standard input. Exit 42 accepted, 43 wrong, 3 the jury's fault.
      Further words are ignored, but an unknown flag that begins with -- is the jury's fault.

      Example:
        hanoi checker kattis plate input.txt answer.txt feedback/ < output.txt
      """;

  private Help() {}

  static String overview() {
    StringBuilder commands = new StringBuilder();
    for (Command command : Command.values()) {
      commands.append(row(command.toString(), command.linesOf(PAGES).get(0)));
    }
    return """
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
        """
        .formatted(commands);
  }

  static String of(Command command) {
    List<String> page = command.linesOf(PAGES);
    StringBuilder synopsis = new StringBuilder("Usage: hanoi " + command);
    StringBuilder operands = new StringBuilder();
    StringBuilder flags = new StringBuilder();
    for (Flag flag : Flags.of(command)) {
      String choices = StringUtils.join(Flags.choices(command, flag), ", ");
      String help = flag.help() + (choices.isEmpty() ? "" : " Choose from " + choices + ".");
      (flag.isOperand() ? operands : flags).append(row(flag.spelling(), help));
      synopsis.append(flag.isOperand() ? " " + flag.spelling() : "");
    }
    String notes = String.join("\n", page.subList(1, page.size()));
    return "%s\n%s [FLAGS]\n\n%s%s\n%s\n".formatted(page.get(0), synopsis, operands, flags, notes);
  }

  private static String row(String term, String text) {
    String wrapped = WordUtils.wrap(text, WIDTH - INDENT.length(), "\n" + INDENT, false);
    return StringUtils.rightPad("  " + term + "  ", INDENT.length()) + wrapped + "\n";
  }
}
