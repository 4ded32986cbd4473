package hanoi.bench;

/**
 * The flags of every fork. They come first, so that the user's own win.
 *
 * <p>-Xbatch is not among them. Code that runs once per tower is compiled after some thousands of
 * towers, and at some heights that would be a pause within the measured time.
 */
final class JvmFlags {

  /**
   * A heap that keeps growing hands out fresh pages, and their faults can slow code that allocates
   * fortyfold. Unlike -Xmx, this limit yields to the user's own.
   */
  static final String HEAP_LIMIT = "-XX:ErgoHeapSizeLimit=256m";

  /**
   * Touches the whole heap before the first iteration, so that its page faults are not measured.
   */
  static final String PRE_TOUCH = "-XX:+AlwaysPreTouch";

  /** JMH uses sun.misc.Unsafe, of which JDK 24 and later would warn. */
  static final String ALLOW_UNSAFE = "-Dsun.misc.unsafe.memory.access=allow";

  private JvmFlags() {}
}
