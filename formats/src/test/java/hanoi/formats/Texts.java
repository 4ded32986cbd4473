package hanoi.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.core.Position;
import hanoi.core.Puzzle;
import hanoi.formats.text.Output;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;

/** Between strings and the streams that the code under test takes. */
final class Texts {
  static final String SEVEN_MOVES =
      """
      move disk 1 from peg 1 to peg 3
      move disk 2 from peg 1 to peg 2
      move disk 1 from peg 3 to peg 2
      move disk 3 from peg 1 to peg 3
      move disk 1 from peg 2 to peg 1
      move disk 2 from peg 2 to peg 3
      move disk 1 from peg 1 to peg 3
      """;

  private Texts() {}

  static InputStream stream(String text) {
    return new ByteArrayInputStream(text.getBytes(UTF_8));
  }

  /** A stream that gives one byte at a time. */
  static InputStream trickle(byte[] bytes) {
    return new ByteArrayInputStream(bytes) {
      @Override
      public synchronized int read(byte[] into, int offset, int length) {
        return super.read(into, offset, 1);
      }
    };
  }

  /** A stream that gives the head, then the filler for ever. */
  static InputStream endless(String head, char filler) {
    return new SequenceInputStream(
        stream(head),
        new InputStream() {
          @Override
          public int read() {
            return filler;
          }
        });
  }

  static String print(Layout layout, Listing... listings) {
    return print(layout::printer, listings);
  }

  static String print(Function<Output, Printer> printers, Listing... listings) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Printer printer = printers.apply(out::write);
    Stream.of(listings).forEach(printer::print);
    printer.flush();
    return out.toString(UTF_8);
  }

  static JudgeInput input(Format format, String text) {
    return new JudgeInput(format, PegNames.NUMBERS, stream(text), note -> {});
  }

  static Listing[] cases(JudgeInput input) throws IOException {
    List<Listing> cases = new ArrayList<>();
    for (Puzzle puzzle = input.next(); puzzle != null; puzzle = input.next()) {
      cases.add(Listing.of(puzzle));
    }
    return cases.toArray(Listing[]::new);
  }

  static String judge(Format format, String input) throws IOException {
    return print(format.layout(), cases(input(format, input)));
  }

  /** A tower on three to five pegs, or two random positions. */
  static Puzzle randomPuzzle(int disks, Random random) {
    if (random.nextBoolean()) {
      return Puzzle.between(randomPosition(disks, random), randomPosition(disks, random));
    }
    int pegs = random.nextBoolean() ? 3 : random.nextInt(3, 6);
    int from = random.nextInt(pegs);
    return Puzzle.tower(disks, pegs, from + 1, (from + random.nextInt(1, pegs)) % pegs + 1);
  }

  private static Position randomPosition(int disks, Random random) {
    List<List<Integer>> stacks = List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    for (int disk = disks; disk >= 1; disk--) {
      stacks.get(random.nextInt(3)).add(disk);
    }
    return Position.of(disks, stacks);
  }
}
