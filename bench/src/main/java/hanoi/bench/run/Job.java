package hanoi.bench.run;

import hanoi.bench.Sink;
import hanoi.formats.Format;

/** One piece of work on which contenders are compared: generating a tower, or writing it. */
public sealed interface Job {

  int disks();

  /** The job's name without its height. */
  String task();

  default long moves() {
    return (1L << disks()) - 1;
  }

  /** Playing the moves, and writing nothing. */
  record Generating(int disks) implements Job {
    @Override
    public String task() {
      return "no output";
    }

    @Override
    public String toString() {
      return task() + ", " + disks + " disks";
    }
  }

  /** Writing the moves in a judge's format. */
  record Writing(Format format, int disks, Sink sink) implements Job {
    @Override
    public String task() {
      return format + ", " + sink;
    }

    @Override
    public String toString() {
      return format + ", " + disks + " disks, " + sink;
    }
  }
}
