package hanoi.cli.show;

import static java.util.stream.Collectors.joining;

import hanoi.core.Position;
import hanoi.formats.PegNames;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** A position, drawn in text. */
public final class Picture {
  /** The most disks that are drawn to scale. More would not fit a screen. */
  private static final int MAX_DISKS_TO_SCALE = 12;

  private Picture() {}

  /** The lines of a picture of the pegs, with their names underneath. */
  public static Stream<String> draw(Position position, PegNames names) {
    List<Integer> pegs = IntStream.rangeClosed(1, position.pegs()).boxed().toList();
    List<List<Integer>> stacks = pegs.stream().map(position::stack).toList();
    int height = stacks.stream().mapToInt(List::size).max().orElseThrow();
    int widestName = pegs.stream().map(names::name).mapToInt(Width::of).max().orElseThrow();
    int width = Math.max(widestName, drawDisk(position.disks(), position).length());
    IntStream downward = IntStream.iterate(height, level -> level >= 0, level -> level - 1);
    Stream<Stream<String>> levels =
        downward.mapToObj(level -> stacks.stream().map(stack -> cell(stack, level, position)));
    Stream<Stream<String>> base =
        Stream.of(pegs.stream().map(peg -> "-".repeat(width)), pegs.stream().map(names::name));
    UnaryOperator<String> centre =
        cell -> StringUtils.center(cell, width - Width.of(cell) + cell.length());
    return Stream.concat(levels, base)
        .map(cells -> cells.map(centre).collect(joining("  ")).stripTrailing());
  }

  private static String cell(List<Integer> stack, int level, Position position) {
    return level < stack.size() ? drawDisk(stack.get(level), position) : "|";
  }

  private static String drawDisk(int disk, Position position) {
    boolean toScale = position.disks() <= MAX_DISKS_TO_SCALE;
    return "[" + StringUtils.center(Integer.toString(disk), toScale ? 2 * disk - 1 : 0, '=') + "]";
  }
}
