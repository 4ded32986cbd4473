package hanoi.cli;

import java.util.TimerTask;

/**
 * Collects the garbage before it makes the heap grow much. JDK 25's serial collector would let the
 * lines that our caches drop fill the heap to its limit first.
 */
final class HeapWatch extends TimerTask {
  /** Only a megabyte or two of such garbage comes in this time. */
  static final int PERIOD_MILLIS = 5;

  /** In bytes, more than the young generation holds. The launchers set it with their collector. */
  private final long mostGarbage = Long.getLong("hanoi.mostGarbage", Long.MAX_VALUE);

  private final Runtime runtime = Runtime.getRuntime();
  private long live;

  @Override
  public void run() {
    if (runtime.totalMemory() - runtime.freeMemory() - live > mostGarbage) {
      System.gc();
      live = runtime.totalMemory() - runtime.freeMemory();
    }
  }
}
