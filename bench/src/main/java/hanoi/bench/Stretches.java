package hanoi.bench;

import org.openjdk.jmh.annotations.CompilerControl;

/**
 * A tall tower takes too long to write to be one turn of a race, so a {@link Sink} marks the end of
 * each stretch of 2<sup>20</sup> moves. Outside a race the mark does nothing. Generating has no
 * such marks: a call within its loop would halve one solver's speed, and not another's.
 */
public final class Stretches {

  /** The tallest tower that is one stretch. */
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
