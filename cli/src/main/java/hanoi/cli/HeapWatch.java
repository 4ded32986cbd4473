package hanoi.cli;

import java.util.TimerTask;

/**
 * Collects the garbage before it makes the heap grow much. JDK 25's serial collector would let the
 * lines that our caches drop fill the heap to its limit first.
 */
final class HeapWatch extends TimerTask {
  /** Only a megabyte or two of such garbage comes in this time. */
  static final int PERIOD_MILLIS = 5;

  private final Runtime runtime = Runtime.getRuntime();

  /** More than the young generation holds, which the JVM collects by itself. */
  private final long mostGarbage = runtime.totalMemory() * 3 / 4;

  private long live;

  @Override
  public void run() {
    if (runtime.totalMemory() - runtime.freeMemory() > live + mostGarbage) {
      System.gc();
      live = runtime.totalMemory() - runtime.freeMemory();
    }
  }
}
