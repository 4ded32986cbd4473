package hanoi.formats.write;

import hanoi.core.Plan;
import hanoi.core.Position;
import hanoi.core.Solvers;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * The text of each small part of a plan, rendered once. An output may keep a copy of each, so none
 * is ever dropped. Instead a new block may take only a share of the room that is left: the more
 * kinds of part there are, the smaller the blocks become.
 */
final class Blocks {
  private static final int ROOM = OutputBuffer.ROOM_FOR_BLOCKS;
  private static final int SHARE = 12;

  /** What an entry is charged besides its text, so that there are never very many. */
  private static final int OVERHEAD = 512;

  /** The most moves of a part that is played, and not opened into smaller blocks. */
  private static final int FEW_MOVES = 32;

  /** Takes the lines of so many moves. The array never changes. */
  interface Sink {
    void take(byte[] text, long moves);
  }

  private final LineTable lines;
  private final int longestLine;
  private final Map<Plan, byte[]> blocks = new HashMap<>();
  private long room = ROOM;

  Blocks(LineTable lines) {
    this.lines = lines;
    this.longestLine = lines.longest(Position.MAX_DISKS);
  }

  /** Hands on the lines of a plan, as many at a time as it can. */
  void write(Plan plan, Sink sink) {
    // Most of a judge's cases are one block, with nothing to open.
    byte[] whole = blocks.get(plan);
    if (whole == null) {
      write(plan, Math.max(1, ROOM / SHARE / longestLine), sink);
    } else {
      sink.take(whole, plan.length().longValue());
    }
  }

  private void write(Plan plan, long maxMoves, Sink sink) {
    plan.forEachPart(
        maxMoves,
        part -> {
          long moves = part.length().longValue();
          byte[] block = blocks.get(part);
          if (block == null && moves > 1 && moves * longestLine + OVERHEAD <= room / SHARE) {
            block = render(part, moves);
          }
          if (block == null) {
            open(part, moves, sink);
          } else {
            sink.take(block, moves);
          }
        });
  }

  private void open(Plan part, long moves, Sink sink) {
    if (moves <= FEW_MOVES) {
      part.play(Solvers.RECURSIVE, (disk, from, to) -> sink.take(lines.line(disk, from, to), 1));
    } else {
      write(part, moves / 4, sink);
    }
  }

  private byte[] render(Plan part, long moves) {
    // Charged before rendering, since that may make smaller blocks, which must see the room left.
    ByteBuffer text = ByteBuffer.allocate((int) moves * longestLine);
    room -= text.capacity() + OVERHEAD;
    open(part, moves, (piece, count) -> text.put(piece));
    room += text.remaining();
    byte[] block = Arrays.copyOf(text.array(), text.position());
    blocks.put(part, block);
    return block;
  }
}
