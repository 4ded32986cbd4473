package hanoi.cli.command;

import static hanoi.cli.args.Refusals.require;

import hanoi.cli.args.Arguments;
import hanoi.cli.args.Flag;
import hanoi.cli.args.Usage;
import hanoi.cli.args.Value;
import hanoi.cli.io.ExitCode;
import hanoi.cli.io.Streams;
import hanoi.cli.verdict.Answers;
import hanoi.cli.verdict.FaultyRowNotes;
import hanoi.cli.verdict.JsonRowReport;
import hanoi.cli.verdict.RowReport;
import hanoi.cli.verdict.Tally;
import hanoi.formats.Rows;
import hanoi.formats.words.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;

/** {@code hanoi grade}. */
public final class GradeCommand implements Command {

  /** Where the rows keep a field. */
  private record FieldPath(String field, String path) {
    static FieldPath parse(String text) {
      require(text.contains("="), "expected NAME=PATH, found %s", Words.quote(text));
      String field = StringUtils.substringBefore(text, '=');
      Rows.requireField(field);
      return new FieldPath(field, StringUtils.substringAfter(text, '='));
    }
  }

  private static final Flag<List<String>> ROWS =
      Flag.operand("ROWS", Value.text())
          .help("Files of rows, or else standard input.")
          .repeatable();

  private static final Flag<List<FieldPath>> FIELD =
      Flag.option("field", "NAME=PATH", FieldPath::parse)
          .help("Where a field is, if not under its name: a key, or as reply[-1].content.")
          .repeatable();

  private static final Flag<Boolean> JSON =
      Flag.toggle("json", "Print a JSON object for each row, instead of the table.");

  @Override
  public Usage usage() {
    return new Usage("Grades many answers in any wording, from JSON Lines or a JSON array.")
        .takes(ROWS, FIELD)
        .takes(RowDefaults.FLAGS)
        .takes(JSON, Answers.ALLOW_LONGER, Progress.SHOW, Progress.HIDE)
        .notes(
            """
            A row has disks and answer, and may have id, pegs, from, to, start, goal and rule. Each answer
            is read as by check --guess. The exit code is 2 if a row or a file cannot be used, else 0.
            """)
        .examples(
            """
            hanoi grade replies.jsonl
            hanoi grade replies.jsonl --field answer=response --peg-names 0,1,2 --json
            hanoi grade runs/*.json --disks 5 --field 'answer=messages[-1].content'
            """);
  }

  @Override
  public ExitCode run(Arguments args, Streams streams) {
    Map<String, String> paths = new HashMap<>();
    args.get(FIELD).forEach(given -> paths.put(given.field(), given.path()));
    Map<String, String> defaults = RowDefaults.of(args);
    List<String> files = Answers.orStandardInput(args.get(ROWS));
    files.forEach(file -> streams.inputs().add(Streams.source(file)));
    streams.requireOutputIsNoInput();

    boolean json = args.get(JSON);
    RowReport report =
        json ? new JsonRowReport(files, streams) : new FaultyRowNotes(files, streams);
    Tally tally = new Tally();
    int usable = 0;
    try (Progress progress =
        new Progress(args, streams, () -> json && streams.isTerminal(Streams.OUT))) {
      Grading grading = new Grading(paths, defaults, tally, report, progress, streams);
      for (String file : files) {
        if (grading.gradeFile(file)) {
          usable++;
        }
      }
    }
    if (!json && usable > 0) {
      tally.print(args.get(Answers.ALLOW_LONGER), streams);
    }
    return usable < files.size() || tally.hasUnreadable() ? ExitCode.BAD_INPUT : ExitCode.DONE;
  }
}
