package hanoi.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import hanoi.core.Position;
import hanoi.formats.text.BadInputException;
import hanoi.formats.text.BadLine;
import hanoi.formats.text.TextInput;
import hanoi.formats.text.Tokens;
import hanoi.formats.text.Tokens.Token;
import hanoi.formats.text.Width;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Positions as text: the notation {@code 3//2,1}, and a picture. */
public final class Positions {
  /** Above this, disks drawn to scale would not fit a screen. */
  private static final int MAX_DISKS_TO_SCALE = 12;

  private Positions() {}

  /** Reads a three-peg position of so many disks: pegs left to right, each from bottom to top. */
  public static Position parse(String notation, int disks) {
    return parse(notation, disks, Position.MIN_PEGS);
  }

  /** The same on so many pegs. */
  public static Position parse(String notation, int disks, int pegs) {
    try {
      return readStacks(new ByteArrayInputStream(notation.getBytes(UTF_8)), disks, pegs);
    } catch (BadLine e) {
      throw new BadInputException(e.reason());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Reads a position from a file in any of the usual encodings. */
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

  /** The lines of a picture of the pegs, with their names underneath. */
  public static Stream<String> draw(Position position, PegNames names) {
    names.requireAtLeast(position.pegs());
    List<List<Integer>> stacks =
        IntStream.rangeClosed(1, position.pegs()).mapToObj(position::stack).toList();
    int height = stacks.stream().mapToInt(List::size).max().orElseThrow();
    boolean toScale = position.disks() <= MAX_DISKS_TO_SCALE;
    int width =
        Math.max(
            drawDisk(position.disks(), toScale).length(),
            names.all().stream().mapToInt(Width::of).max().orElseThrow());
    Stream<Stream<String>> pegs =
        IntStream.iterate(height, level -> level >= 0, level -> level - 1)
            .mapToObj(
                level ->
                    stacks.stream()
                        .map(
                            stack ->
                                level < stack.size() ? drawDisk(stack.get(level), toScale) : "|"));
    Stream<Stream<String>> base =
        Stream.of(
            stacks.stream().map(stack -> "-".repeat(width)),
            IntStream.rangeClosed(1, position.pegs()).mapToObj(names::name));
    return Stream.concat(pegs, base)
        .map(
            cells ->
                cells
                    .map(cell -> StringUtils.center(cell, width - Width.of(cell) + cell.length()))
                    .collect(joining("  "))
                    .stripTrailing());
  }

  private static String drawDisk(int disk, boolean toScale) {
    return "[" + StringUtils.center(Integer.toString(disk), toScale ? 2 * disk - 1 : 0, '=') + "]";
  }
}
