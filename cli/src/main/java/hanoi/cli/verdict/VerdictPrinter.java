package hanoi.cli.verdict;

import hanoi.cli.io.Streams;
import hanoi.cli.show.Picture;
import hanoi.core.Puzzle;
import hanoi.core.Verdict;
import hanoi.formats.CaseFinding;
import hanoi.formats.Finding;
import hanoi.formats.PegNames;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/**
 * Prints the verdicts of {@code check}.
 *
 * @param files all that are checked; a sentence names its file, unless the only one is standard
 *     input
 */
public record VerdictPrinter(Style style, List<String> files, Streams streams) {

  /** What is printed for a file. */
  public enum Style {
    SENTENCE,
    /** The sentence, and for an illegal or unfinished answer its position and the best move. */
    DRAWING,
    JSON
  }

  /** Prints the verdict on a file that was replayed. */
  public void print(String file, CaseFinding found) {
    printLine(file, found.failedCase(), found.finding());
    Verdict.Kind kind = found.finding().verdict().kind();
    if (style == Style.DRAWING
        && (kind == Verdict.Kind.ILLEGAL || kind == Verdict.Kind.UNFINISHED)) {
      draw(found.finding(), found.puzzle());
    }
  }

  /** Prints the verdict on a file of which no move was played. */
  public void print(String file, Finding unplayed) {
    printLine(file, OptionalLong.empty(), unplayed);
  }

  private void printLine(String file, OptionalLong failedCase, Finding finding) {
    if (style == Style.JSON) {
      Map<String, Object> place = new LinkedHashMap<>();
      place.put("file", file);
      failedCase.ifPresent(number -> place.put("case", number));
      streams.print(Verdicts.json(place, finding) + "\n");
    } else {
      String name = files.equals(List.of(Streams.DASH)) ? "" : file;
      streams.print(Verdicts.describe(name, finding) + "\n");
    }
  }

  private void draw(Finding finding, Puzzle puzzle) {
    PegNames names = finding.names();
    Picture.draw(finding.position(), names).forEachOrdered(line -> streams.print(line + "\n"));
    String best = "best next move: disk %s from peg %s to peg %s\n";
    puzzle
        .restFrom(finding.position())
        .flatMap(rest -> rest.stream().findFirst())
        .map(move -> best.formatted(move.disk(), names.name(move.from()), names.name(move.to())))
        .ifPresent(streams::print);
  }
}
