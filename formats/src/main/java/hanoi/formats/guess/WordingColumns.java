package hanoi.formats.guess;

import hanoi.formats.Words;
import hanoi.formats.text.BadLine;
import hanoi.formats.text.Field;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** What the fields of a move hold besides its pegs, as the first moves show it. */
final class Columns {
  private static final int NONE = -1;

  private final Shape shape;
  private final int disks;
  private int step = NONE;
  private int disk = NONE;
  private boolean stepsFromZero;
  private boolean disksFromZero;
  private boolean disksFromLargest;

  Columns(Shape shape, List<List<String>> rows, Given given) {
    this.shape = shape;
    this.disks = given.puzzle.start().disks();
    if (given.line == null) {
      guess(rows);
    } else {
      step = shape.model().values().indexOf(Given.STEP);
      disk = shape.model().values().indexOf(Given.DISK);
    }
    if (disk != NONE) {
      List<String> named = column(rows, disk);
      disksFromZero = count(named, 0) > count(named, disks);
      int first = disksFromZero ? 0 : 1;
      // A single mention proves nothing: between positions, the largest disk may be all that moves.
      disksFromLargest = count(named, first + disks - 1) > Math.max(1, count(named, first));
    }
  }

  private void guess(List<List<String>> rows) {
    List<String> kinds = shape.model().kinds();
    Set<List<String>> known =
        new HashSet<>(List.of(column(rows, shape.from()), column(rows, shape.to())));
    int constant = NONE;
    for (int field = 0; field < kinds.size(); field++) {
      List<String> column = column(rows, field);
      boolean number = kinds.get(field).equals(Sentence.NUMBER);
      if (field == shape.from() || field == shape.to()) {
        continue;
      }
      if (Set.copyOf(column).size() <= 1) {
        // Of several, the disk is the last before the pegs.
        constant = number && (constant == NONE || field < shape.to()) ? field : constant;
      } else if (known.add(column) || disk == NONE) {
        assign(field, column, number);
      }
    }
    disk = disk == NONE ? constant : disk;
  }

  private void assign(int field, List<String> column, boolean number) {
    if (number && step == NONE && countsUp(column)) {
      step = field;
      stepsFromZero = column.get(0).equals("0");
    } else if (number && disk == NONE) {
      disk = field;
    } else {
      Phrase phrase = shape.model().phrase();
      throw new BadLine(
          phrase.line(),
          Words.quote(phrase.text().strip())
              + " has more fields than a step, a disk and two pegs; say which is which with --line");
    }
  }

  /** Disks go down about as often as up; steps do so only by mistake. */
  private static boolean countsUp(List<String> column) {
    long rises =
        IntStream.range(1, column.size())
            .filter(i -> NumberUtils.toLong(column.get(i)) > NumberUtils.toLong(column.get(i - 1)))
            .count();
    return 4 * rises >= 3L * (column.size() - 1);
  }

  private static List<String> column(List<List<String>> rows, int field) {
    return rows.stream().map(row -> row.get(field)).toList();
  }

  private static int count(List<String> column, int number) {
    return Collections.frequency(column, Integer.toString(number));
  }

  WrittenMove move(List<String> row) {
    return new WrittenMove(
        step == NONE ? null : stepNumber(row.get(step)),
        disk == NONE ? null : diskNumber(row.get(disk)),
        row.get(shape.from()),
        row.get(shape.to()),
        shape.alphabet().names());
  }

  private String stepNumber(String written) {
    return stepsFromZero ? Long.toString(NumberUtils.toLong(written, -1) + 1) : written;
  }

  private String diskNumber(String written) {
    long number = NumberUtils.toInt(written, -1) + (disksFromZero ? 1L : 0L);
    if (number < 0 || !(disksFromZero || disksFromLargest)) {
      return written;
    }
    return Long.toString(disksFromLargest ? disks + 1 - number : number);
  }

  /** The end of a message, if its numbers are not the answer's own. */
  String renumbering() {
    return stepsFromZero || disksFromZero || disksFromLargest
        ? " (counting from 1, and disks from the smallest)"
        : "";
  }

  /** The move as a template. */
  String wording() {
    Sentence model = shape.model();
    String text = model.phrase().text();
    Map<Integer, Field> roles =
        new HashMap<>(Map.of(shape.from(), Field.FROM, shape.to(), Field.TO));
    roles.put(step, Field.STEP);
    roles.put(disk, Field.DISK);
    boolean whole =
        model.tokens().size() == Lexer.split(text, shape.alphabet().unusualWords()).size();
    int done = whole ? 0 : model.tokens().get(0).start();
    StringBuilder wording = new StringBuilder();
    for (int field = 0; field < model.fields().size(); field++) {
      Lexer.Token token = model.tokens().get(model.fields().get(field));
      if (roles.containsKey(field)) {
        wording.append(literal(text.substring(done, token.start()))).append(roles.get(field));
        done = token.end();
      }
    }
    wording.append(
        literal(
            text.substring(
                done,
                whole ? text.length() : model.tokens().get(model.tokens().size() - 1).end())));
    return StringUtils.abbreviate(StringUtils.normalizeSpace(wording.toString()), 200);
  }

  private static String literal(String text) {
    return text.replace("{", "{{").replace("}", "}}");
  }
}
