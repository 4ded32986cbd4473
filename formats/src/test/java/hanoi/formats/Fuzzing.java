package hanoi.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.core.Position;
import hanoi.core.Puzzle;
import hanoi.core.Verdict;
import hanoi.formats.text.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.lang3.ArrayUtils;

/**
 * Jazzer's target: each parser must give a sound result or refuse with a short, printable message.
 * The system property {@code target} picks the parser.
 */
public final class Fuzzing {
  private static final List<Format> JUDGES = List.of(Format.PEG, Format.PLATE, Format.CSES);
  private static final List<Checker> CHECKERS =
      EnumSet.complementOf(EnumSet.of(Format.BOARD)).stream()
          .map(format -> format.layout().checker())
          .toList();

  private Fuzzing() {}

  public static void fuzzerTestOneInput(byte[] data) throws IOException {
    run(System.getProperty("target"), data);
  }

  static void run(String target, byte[] data) throws IOException {
    String text = new String(data, UTF_8);
    switch (target) {
      case "input" -> JUDGES.forEach(format -> mayRefuse(() -> judgeInput(format, data)));
      case "answers" -> answers(data);
      case "guesses" -> guesses(data);
      case "rows" -> mayRefuse(() -> rows(data));
      case "positions" -> mayRefuse(() -> position(data));
      case "templates" -> mayRefuse(() -> templates(text.split("\n", 4)));
      case "ranges" -> {
        mayRefuse(() -> range(Listing.of(Puzzle.tower(6)).window(text)));
        mayRefuse(() -> range(Listing.of(Puzzle.tower(6)).shard(text)));
      }
      default -> throw new AssertionError("no such target: " + target);
    }
  }

  private static void judgeInput(Format format, byte[] data) throws IOException {
    for (Listing listing :
        Texts.cases(
            new JudgeInput(
                format,
                PegNames.NUMBERS,
                new ByteArrayInputStream(data),
                Fuzzing::requireHarmless))) {
      require(listing.puzzle.start().disks() <= 64, "too many disks");
    }
  }

  private static void answers(byte[] data) throws IOException {
    for (Checker checker : CHECKERS) {
      Verdict verdict = checker.check(Puzzle.tower(2), new ByteArrayInputStream(data));
      requireHarmless(Summary.of(verdict));
      // Byte by byte, no line is ever whole in the buffer, so none takes the fast path.
      byte[] padded = ArrayUtils.addAll(" ".repeat(256).getBytes(UTF_8), data);
      require(
          checker
              .check(Puzzle.tower(2), new ByteArrayInputStream(padded))
              .equals(checker.check(Puzzle.tower(2), Texts.trickle(padded))),
          "the fast path and the plain one disagree");
      require(
          verdict.accepted(false) == (verdict.accepted(true) && verdict.moves() == 3),
          "optimal, but not three moves");
      requireHarmless(
          Summary.of(
              checker.checkCases(
                  Texts.input(Format.CSES, "1 0 2"), new ByteArrayInputStream(data), true)));
    }
  }

  /**
   * Whatever stands around it, a move among those of a whole solution is one too many. What could
   * make another block the answer, or the move a commentary on several disks, is taken out.
   */
  private static void requireExtraMoveToCount(byte[] data) throws IOException {
    String text = new String(data, UTF_8).replaceAll("[^ -\\x7e\\n]|[`<\\[({,;|sS]|(?i)tower", "");
    int cut = data.length == 0 ? 0 : Byte.toUnsignedInt(data[0]) % (text.length() + 1);
    String answer =
        "A -> B\n"
            + text.substring(0, cut)
            + " B -> A "
            + text.substring(cut)
            + "\nA -> C\nB -> C\n";
    Verdict verdict = new Guesser().examine(Puzzle.tower(2), Texts.stream(answer)).verdict();
    require(!verdict.accepted(false), "a move was skipped");
  }

  /** The bytes choose moves, and a replay of its own says what a guesser must find. */
  private static void requireEveryMoveToBePlayed(byte[] data) throws IOException {
    List<String> wordings =
        List.of("%s to %s\n", "%s to %s\n", "then %s to %s, carefully\n", "ok\n%s to %s\n");
    StringBuilder answer = new StringBuilder("A to B\n");
    String pegOfDisk = "BAA";
    int legal = 1;
    for (int i = 0; i < Math.min(data.length, 50); i++) {
      int choice = Byte.toUnsignedInt(data[i]);
      char from = "AABBCC".charAt(choice % 6);
      char to = "BCACAB".charAt(choice % 6);
      answer.append(wordings.get(choice / 64).formatted(from, to));
      int disk = pegOfDisk.indexOf(from);
      if (legal == i + 1 && disk >= 0 && pegOfDisk.substring(0, disk).indexOf(to) < 0) {
        pegOfDisk = pegOfDisk.substring(0, disk) + to + pegOfDisk.substring(disk + 1);
        legal++;
      }
    }
    // An illegal move ends it, so that the last legal one cannot be taken for a remark.
    Verdict verdict =
        new Guesser().examine(Puzzle.tower(3), Texts.stream(answer + "B to B")).verdict();
    require(!verdict.accepted(true) && verdict.moves() == legal, verdict + " on " + answer);
  }

  private static void guesses(byte[] data) throws IOException {
    requireExtraMoveToCount(data);
    requireEveryMoveToBePlayed(data);
    Guesser plain = new Guesser();
    for (Guesser guesser :
        List.of(
            plain,
            plain.withPegNames(PegNames.of("l", "甲", "0")),
            plain.withFormat(Format.CSV).withAfter("{moves}"))) {
      Finding finding = guesser.examine(Puzzle.tower(2), new ByteArrayInputStream(data));
      requireHarmless(Summary.of(finding.verdict()));
      require(
          finding.verdict().accepted(true) == finding.position().equals(Puzzle.tower(2).goal())
              || finding.verdict().line() > 0,
          "the verdict belies the position");
      require(finding.skipped() >= 0, "fewer than no lines skipped");
    }
  }

  private static void rows(byte[] data) throws IOException {
    Rows rows = new Rows(new ByteArrayInputStream(data), Map.of(), Map.of());
    for (Rows.Row row = rows.next(); row != null; row = rows.next()) {
      requireHarmless(Objects.toString(row.fault(), ""));
      if (row.answer() != null) {
        requireHarmless(Summary.of(new Guesser().examine(Puzzle.tower(1), row.answer()).verdict()));
      }
    }
  }

  private static void position(byte[] data) throws IOException {
    Position position = Positions.read(new ByteArrayInputStream(data), 4, 3);
    require(
        Positions.parse(position.toString(), 4).equals(position),
        "the notation does not read back");
  }

  /** Takes a move line, then any of: a line before, a line after, peg names. */
  private static void templates(String[] parts) throws IOException {
    Layout layout = Format.PEG.layout().withLine(parts[0]);
    layout = parts.length > 1 ? layout.withBefore(parts[1]) : layout;
    layout = parts.length > 2 ? layout.withAfter(parts[2]) : layout;
    layout = parts.length > 3 ? layout.withPegNames(PegNames.of(parts[3].split(","))) : layout;
    Puzzle puzzle = Puzzle.tower(3);
    String printed = Texts.print(layout, Listing.of(puzzle));
    Verdict verdict = layout.checker().check(puzzle, Texts.stream(printed));
    require(verdict.accepted(false), verdict.toString());
  }

  private static void range(Listing listing) {
    long lines = Texts.print(Format.PEG.layout(), listing).lines().count();
    require(lines <= 63 && lines == listing.plan.length().longValue(), "wrong number of lines");
  }

  private interface Parser {
    void run() throws IOException;
  }

  private static void mayRefuse(Parser parser) {
    try {
      parser.run();
    } catch (BadInputException e) {
      requireHarmless(e.getMessage());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void requireHarmless(String message) {
    require(message.length() < 1000 && message.chars().noneMatch(Character::isISOControl), message);
  }

  private static void require(boolean holds, String message) {
    if (!holds) {
      throw new AssertionError(message);
    }
  }
}
