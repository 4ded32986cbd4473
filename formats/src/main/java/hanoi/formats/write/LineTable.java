package hanoi.formats.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.core.Position;
import hanoi.formats.template.Field;
import hanoi.formats.template.Template;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.lang3.math.NumberUtils;

/** Each move's line, formatted once and kept until another takes its place. */
public final class LineTable {
  private static final int PEGS = Position.MAX_PEGS;

  /**
   * The number of lines kept. It is a prime, so that they spread out. Even the longest lines take
   * only 2 MB.
   */
  private static final int PLACES = 2039;

  private final int[] slots = new int[PLACES];
  private final byte[][] lines = new byte[PLACES][];
  private final Template template;
  private final List<String> pegs;
  private final String end;

  public LineTable(Template template, List<String> pegs) {
    this(template, pegs, "\n");
  }

  private LineTable(Template template, List<String> pegs, String end) {
    this.template = template;
    this.pegs = pegs;
    this.end = end;
  }

  /** A number for each move, and never 0. */
  static int slot(int disk, int from, int to) {
    return (disk * PEGS + from - 1) * PEGS + to - 1;
  }

  /** The disk of the move that {@link #slot} gives this number. */
  static int diskOf(int slot) {
    return slot / PEGS / PEGS;
  }

  byte[] line(int disk, int from, int to) {
    return line(slot(disk, from, to));
  }

  byte[] line(int slot) {
    int place = slot < PLACES ? slot : slot % PLACES;
    if (slots[place] != slot) {
      slots[place] = slot;
      lines[place] = format(diskOf(slot), pegs.get(slot / PEGS % PEGS), pegs.get(slot % PEGS));
    }
    return lines[place];
  }

  /** A table for each piece of the line around its step numbers. */
  LineTable[] aroundSteps() {
    List<Template> pieces = template.split(Field.STEP);
    LineTable[] tables = new LineTable[pieces.size()];
    Arrays.setAll(
        tables, i -> new LineTable(pieces.get(i), pegs, i == tables.length - 1 ? end : ""));
    return tables;
  }

  /** No line of this disk has more bytes than this, its step number aside. */
  public int longest(int disk) {
    return NumberUtils.max(lengths(disk));
  }

  int shortest() {
    return NumberUtils.min(lengths(1));
  }

  private int[] lengths(int disk) {
    int[] lengths = new int[pegs.size()];
    Arrays.setAll(lengths, peg -> format(disk, pegs.get(peg), pegs.get(peg)).length);
    return lengths;
  }

  private byte[] format(int disk, String from, String to) {
    return (template.fill(disk, from, to, "") + end).getBytes(UTF_8);
  }
}
