package hanoi.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.core.Position;
import hanoi.formats.scan.BadLine;
import hanoi.formats.scan.TextInput;
import hanoi.formats.scan.Tokens;
import hanoi.formats.scan.Tokens.Token;
import hanoi.formats.text.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** Positions as text: the notation {@code 3//2,1}. */
public final class Positions {
  private Positions() {}

  /**
   * Reads a position on three pegs.
   *
   * @param notation the pegs from left to right with a / between them, each from bottom to top
   * @param disks the number of disks that it must have
   * @return the position
   * @throws BadInputException if the text is no legal position of these disks and pegs
   */
  public static Position parse(String notation, int disks) {
    return parse(notation, disks, Position.MIN_PEGS);
  }

  /**
   * Reads a position on any number of pegs.
   *
   * @param notation the pegs from left to right with a / between them, each from bottom to top
   * @param disks the number of disks that it must have
   * @param pegs the number of pegs that it must have
   * @return the position
   * @throws BadInputException if the text is no legal position of these disks and pegs
   */
  public static Position parse(String notation, int disks, int pegs) {
    try {
      return readStacks(new ByteArrayInputStream(notation.getBytes(UTF_8)), disks, pegs);
    } catch (BadLine e) {
      throw new BadInputException(e.reason());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Reads a position from a file.
   *
   * @param in the notation, in UTF-8 or in UTF-16 with a byte-order mark; it is not closed
   * @param disks the number of disks that it must have
   * @param pegs the number of pegs that it must have
   * @return the position
   * @throws IOException if the stream cannot be read
   * @throws BadInputException if the text is no legal position of these disks and pegs
   */
  public static Position read(InputStream in, int disks, int pegs) throws IOException {
    try {
      return readStacks(in, disks, pegs);
    } catch (BadLine e) {
      throw e.refusal();
    }
  }

  private static Position readStacks(InputStream in, int disks, int pegs) throws IOException {
    BadInputException.fromCore(() -> Position.tower(0, pegs, 1));
    String expected =
        "expected " + pegs + " pegs with a / between them, as in 3" + "/".repeat(pegs - 1) + "2,1";
    Tokens tokens = new Tokens(new TextInput(in), true);
    List<List<Integer>> stacks = new ArrayList<>(List.of(new ArrayList<>()));
    int listed = 0;
    // One disk too many is enough to name a repeated one, and bounds the memory.
    for (Token token = tokens.next(); token != null && listed <= disks; token = tokens.next()) {
      if (!token.text().equals("/")) {
        stacks.get(stacks.size() - 1).add((int) token.number(disks, "a disk from 1 to " + disks));
        listed++;
      } else if (stacks.size() < pegs) {
        stacks.add(new ArrayList<>());
      } else {
        throw new BadLine(token.line(), expected + ", but there are more");
      }
    }
    BadInputException.require(stacks.size() == pegs || listed > disks, expected);
    while (stacks.size() < pegs) {
      stacks.add(List.of());
    }
    return BadInputException.fromCore(() -> Position.of(disks, stacks));
  }
}
