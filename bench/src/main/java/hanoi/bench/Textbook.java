package hanoi.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.core.MoveSink;
import hanoi.formats.Format;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** The baseline, as a first course writes it: recursion, concatenation and a BufferedWriter. */
final class Textbook {
  private static final String RULE = "=".repeat(56) + "\n";

  private final Format format;
  private final Writer out;
  private final List<List<Integer>> pegs =
      List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
  private int step;

  Textbook(Format format, OutputStream stream) {
    this.format = format;
    out = new BufferedWriter(new OutputStreamWriter(stream, UTF_8));
  }

  private static void solve(int disks, int from, int via, int to, MoveSink sink) {
    if (disks > 0) {
      solve(disks - 1, from, to, via, sink);
      sink.move(disks, from, to);
      solve(disks - 1, via, from, to, sink);
    }
  }

  /** Writes a tower as the first case. */
  void write(int disks) throws IOException {
    switch (format) {
      case PEG -> solve(disks, 1, 2, 3, this::printSentence);
      case PLATE -> writePlates(disks, "   plate ", "\n");
      case PLATE_SAMPLE -> writePlates(disks, "plate ", "");
      case CSES -> {
        print(((1L << disks) - 1) + "\n");
        solve(disks, 1, 2, 3, (disk, from, to) -> print(from + " " + to + "\n"));
      }
      case BOARD -> writeBoard(disks);
      case CSV, JSON -> throw new IllegalArgumentException("no judge uses " + format);
    }
    out.flush();
  }

  private void writePlates(int disks, String startOfLine, String afterCase) {
    print("case 1 :\n");
    MoveSink line =
        (disk, from, to) -> print(startOfLine + disk + " : from " + from + " to " + to + "\n");
    solve(disks, 1, 2, 3, line);
    print(afterCase);
  }

  private void printSentence(int disk, int from, int to) {
    print("move disk " + disk + " from peg " + from + " to peg " + to + "\n");
  }

  private void writeBoard(int disks) {
    pegs.forEach(List::clear);
    step = 0;
    for (int disk = disks; disk >= 1; disk--) {
      pegs.get(0).add(disk);
    }
    print("The step(s) for " + disks + " disk(s) : \n" + RULE + "The original status : \n");
    drawPegs();
    solve(disks, 1, 2, 3, this::drawStep);
    print(RULE);
  }

  private void drawStep(int disk, int from, int to) {
    pegs.get(from - 1).remove(Integer.valueOf(disk));
    pegs.get(to - 1).add(disk);
    print("Step " + ++step + " : ");
    printSentence(disk, from, to);
    print("Now the status:\n");
    drawPegs();
  }

  private void drawPegs() {
    for (int level = pegs.stream().mapToInt(List::size).max().orElseThrow() - 1;
        level >= 0;
        level--) {
      for (List<Integer> peg : pegs) {
        print(
            "|"
                + StringUtils.leftPad(level < peg.size() ? peg.get(level).toString() : "", 10)
                + "|");
      }
      print("\n");
    }
    print("-".repeat(48) + "\n|     peg 1||     peg 2||     peg 3|\n\n");
  }

  private void print(String text) {
    try {
      out.write(text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
