package hanoi.formats.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.core.Position;
import hanoi.formats.text.Field;
import hanoi.formats.text.Template;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * Each move's line, formatted once. Of larger disks, which move often only on more pegs, it keeps
 * the latest.
 */
public final class LineTable {
  public static final int DISKS = 64;
  private static final int PEGS = Position.MAX_PEGS;
  private static final int SLOTS = DISKS * PEGS * PEGS;

  /** A prime, so that the lines of neighbouring disks spread out. */
  private static final int RECENT = 4093;

  private final int[] recentSlots = new int[RECENT];
  private final byte[][] recentLines = new byte[RECENT][];
  private final Template template;
  private final List<String> pegs;
  private final String end;
  private final byte[][] lines = new byte[SLOTS][];

  /** For each pair of pegs, the line's pieces around its disk numbers. */
  private final byte[][][] aroundDisks = new byte[PEGS * PEGS][][];

  public LineTable(Template template, List<String> pegs) {
    this(template, pegs, "\n");
  }

  private LineTable(Template template, List<String> pegs, String end) {
    this.end = end;
    this.template = template;
    this.pegs = pegs;
  }

  static int slot(int disk, int from, int to) {
    return ((disk - 1) * PEGS + from - 1) * PEGS + to - 1;
  }

  public byte[] line(int disk, int from, int to) {
    return line(slot(disk, from, to));
  }

  byte[] line(int slot) {
    if (slot >= lines.length) {
      return recentLine(slot);
    }
    if (lines[slot] == null) {
      lines[slot] = format(slot);
    }
    return lines[slot];
  }

  private byte[] recentLine(int slot) {
    int place = slot % RECENT;
    if (recentSlots[place] != slot) {
      recentSlots[place] = slot;
      recentLines[place] = format(slot);
    }
    return recentLines[place];
  }

  /** A table for each piece of the line around its step numbers. */
  public LineTable[] aroundSteps() {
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

  public int shortest() {
    return NumberUtils.min(lengths(1));
  }

  private int[] lengths(int disk) {
    int[] lengths = new int[pegs.size()];
    for (int peg = 1; peg <= lengths.length; peg++) {
      lengths[peg - 1] = format(disk, peg, peg).length;
    }
    return lengths;
  }

  private byte[] format(int slot) {
    return format(slot / (PEGS * PEGS) + 1, slot / PEGS % PEGS + 1, slot % PEGS + 1);
  }

  private byte[] format(int disk, int from, int to) {
    byte[][] pieces = aroundDisks(from, to);
    byte[] number = Integer.toString(disk).getBytes(UTF_8);
    int length = number.length * (pieces.length - 1);
    for (byte[] piece : pieces) {
      length += piece.length;
    }
    byte[] line = Arrays.copyOf(pieces[0], length);
    for (int i = 1, at = pieces[0].length; i < pieces.length; i++) {
      System.arraycopy(number, 0, line, at, number.length);
      System.arraycopy(pieces[i], 0, line, at + number.length, pieces[i].length);
      at += number.length + pieces[i].length;
    }
    return line;
  }

  private byte[][] aroundDisks(int from, int to) {
    int pair = slot(1, from, to);
    if (aroundDisks[pair] == null) {
      List<Template> parts = template.split(Field.DISK);
      byte[][] pieces = new byte[parts.size()][];
      for (int i = 0; i < pieces.length; i++) {
        String text = parts.get(i).fill("", pegs.get(from - 1), pegs.get(to - 1), "");
        pieces[i] = (i == pieces.length - 1 ? text + end : text).getBytes(UTF_8);
      }
      aroundDisks[pair] = pieces;
    }
    return aroundDisks[pair];
  }
}
