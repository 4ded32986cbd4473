package hanoi.bench.run;

/** One piece of work on which contenders are compared: a task, for a tower of one height. */
public record Job(Task task, int disks) {

  /** The number of moves in the tower. */
  public long moves() {
    return (1L << disks) - 1;
  }

  /** The job's name, under which dashboards keep its figures. */
  @Override
  public String toString() {
    return task instanceof Task.Writing writing
        ? writing.format() + ", " + disks + " disks, " + writing.sink()
        : "no output, " + disks + " disks";
  }
}
