package hanoi.formats;

import hanoi.core.Position;

/** Each move's line, formatted once. Larger disks move too seldom to be worth a place. */
final class LineTable {
  static final int DISKS = 64;

  private static final int PEGS = Position.MAX_PEGS;

  private final Layout layout;
  private final byte[][] lines = new byte[DISKS * PEGS * PEGS][];

  LineTable(Layout layout) {
    this.layout = layout;
  }

  byte[] line(int disk, int from, int to) {
    int slot = ((disk - 1) * PEGS + from - 1) * PEGS + to - 1;
    if (slot >= lines.length) {
      return layout.moveLine(disk, from, to);
    }
    if (lines[slot] == null) {
      lines[slot] = layout.moveLine(disk, from, to);
    }
    return lines[slot];
  }
}
