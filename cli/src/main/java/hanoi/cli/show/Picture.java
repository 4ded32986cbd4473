package hanoi.cli.show;

import static java.util.stream.Collectors.joining;

import hanoi.core.Position;
import hanoi.formats.PegNames;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** A position, drawn in text. */
public final class Picture {
  /** Above this, disks drawn to scale would not fit a screen. */
  private static final int MAX_DISKS_TO_SCALE = 12;

  private Picture() {}

  /** The lines of a picture of the pegs, with their names underneath. */
  public static Stream<String> draw(Position position, PegNames names) {
    List<List<Integer>> stacks =
        IntStream.rangeClosed(1, position.pegs()).mapToObj(position::stack).toList();
    int height = stacks.stream().mapToInt(List::size).max().orElseThrow();
    boolean toScale = position.disks() <= MAX_DISKS_TO_SCALE;
    int width =
        Math.max(
            drawDisk(position.disks(), toScale).length(),
            IntStream.rangeClosed(1, position.pegs())
                .mapToObj(names::name)
                .mapToInt(Width::of)
                .max()
                .orElseThrow());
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
