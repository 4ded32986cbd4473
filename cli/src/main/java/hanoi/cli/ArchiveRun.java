package hanoi.cli;

import hanoi.cli.io.Streams;

/**
 * The run whose classes the launcher archives. One class that is not in the archive costs a start
 * 10 ms, since the jar must then be opened.
 */
public final class ArchiveRun {
  private ArchiveRun() {}

  /** Standard input has a case for the judge, and standard output is a pipe. */
  public static void main(String[] args) {
    Main.run(Streams.standard(), "solve", "3", "--solver", "stack", "--format", "board");
    Main.run(Streams.standard(), "judge", "plate", "--solver", "gray");
    Main.run(Streams.standard(), "solve", "3", "--rule", "adjacent");
    // Long enough to outlast the loading of JNA.
    Main.main(new String[] {"solve", "24"});
  }
}
