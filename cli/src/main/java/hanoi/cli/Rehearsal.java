package hanoi.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;

/** Runs the common commands once, so that the launcher can archive the classes that they load. */
final class Rehearsal {
  private Rehearsal() {}

  public static void main(String[] args) {
    rehearse("", "solve", "22", "--moves", "2..");
    rehearse("", "solve", "3", "--solver", "gray", "--peg-names", "A,B,C", "--line", "{from} {to}");
    rehearse("3 1 2 3", "judge", "plate");
    rehearse("1 3", "judge", "board");
    rehearse("", "state", "3", "1", "--start", "3//2,1");
    rehearse("", "count", "3");
    rehearse("1\n1 3", "check", "1", "--format", "cses");
  }

  private static void rehearse(String input, String... args) {
    Streams real = Streams.standard();
    Main.run(
        new Streams(
            new ByteArrayInputStream(input.getBytes(UTF_8)),
            real.out(),
            real.err(),
            real.terminals()),
        args);
  }
}
