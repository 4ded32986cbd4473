package hanoi.bench.work;

import org.openjdk.jmh.annotations.CompilerControl;

/**
 * A tall tower takes too long to be one turn of a race, so the benchmarks mark the end of each
 * stretch of 2<sup>20</sup> moves. Outside a race the mark does nothing.
 */
public final class Stretches {

  /** A larger disk moves only between two stretches. */
  public static final int DISKS = 20;

  private static volatile Runnable listener = () -> {};

  private Stretches() {}

  public static int perTower(int disks) {
    return 1 << Math.max(0, disks - DISKS);
  }

  public static void listen(Runnable newListener) {
    listener = newListener;
  }

  /** Were it inlined, the first turn would discard the solver's compiled code. */
  @CompilerControl(CompilerControl.Mode.DONT_INLINE)
  public static void end() {
    listener.run();
  }
}
