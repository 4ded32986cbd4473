package hanoi.cli;

import hanoi.core.Position;
import hanoi.core.Rule;
import hanoi.formats.Rows;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say where a row's fields are, and what holds for a row that lacks one. */
public final class RowOptions {

  @Option(
      names = "--field",
      paramLabel = "NAME=PATH",
      description =
          "Where a field is, if not under its name: a key, or a path such as reply[-1].content.")
  Map<String, String> paths = new HashMap<>();

  @Option(
      names = "--disks",
      paramLabel = "N",
      description = "The number of disks, for rows that lack it.")
  @Nullable String disks;

  @Option(names = "--pegs", paramLabel = "P", description = "Likewise the number of pegs.")
  @Nullable String pegs;

  @Option(names = "--from", paramLabel = "PEG", description = "Likewise the tower's first peg.")
  @Nullable String from;

  @Option(names = "--to", paramLabel = "PEG", description = "Likewise its last peg, or any.")
  @Nullable String to;

  @Option(
      names = "--rule",
      paramLabel = "RULE",
      description = "Likewise one of ${COMPLETION-CANDIDATES}.")
  Rule rule = Rule.CLASSIC;

  @Option(
      names = "--peg-names",
      paramLabel = "A,B,C",
      description = "What the rows and their answers call the pegs (default: guessed).")
  @Nullable String pegNames;

  /** Refuses a flag that could fit no row, once and not for each. */
  public void requireUsable() {
    if (disks != null) {
      Flags.number("--disks", disks, 0, Position.MAX_DISKS, "disks");
    }
    int most =
        pegNames == null
            ? Position.MAX_PEGS
            : Math.max(Position.MIN_PEGS, 1 + StringUtils.countMatches(pegNames, ','));
    PegSpec flags =
        new PegSpec(
            "--",
            Objects.toString(pegs, "" + most),
            from,
            to,
            pegNames,
            rule,
            PegSpec.Use.GUESSING);
    flags.names();
    flags.first();
    flags.last();
    rows(InputStream.nullInputStream());
  }

  public Rows rows(InputStream in) {
    Map<String, String> defaults = new HashMap<>();
    defaults.compute("disks", (field, none) -> disks);
    defaults.compute("pegs", (field, none) -> pegs);
    defaults.compute("from", (field, none) -> from);
    defaults.compute("to", (field, none) -> to);
    return Flags.blaming("--field", () -> new Rows(in, paths, defaults));
  }

  public boolean namesTheAnswer() {
    return paths.containsKey("answer");
  }

  /** The puzzle that a row asks. */
  public PuzzleSpec spec(Map<String, String> row) {
    Rule rowsRule =
        new Choice<>("rule", List.of(Rule.values()))
            .convert(row.getOrDefault("rule", rule.toString()));
    PegSpec rowsPegs =
        new PegSpec(
            "",
            row.getOrDefault("pegs", "3"),
            row.get("from"),
            row.get("to"),
            pegNames,
            rowsRule,
            PegSpec.Use.GUESSING);
    return new PuzzleSpec(
        row.getOrDefault("disks", ""), rowsPegs, row.get("start"), row.get("goal"));
  }
}
