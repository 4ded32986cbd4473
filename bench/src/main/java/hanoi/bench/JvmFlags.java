package hanoi.bench;

/** The flags of every fork. They come first, so that the user's own win. */
final class JvmFlags {

  /** Compiled in the background, one solver settles at different speeds in different forks. */
  static final String BATCH = "-Xbatch";

  /**
   * A heap that keeps growing hands out fresh pages, and their faults can slow code that allocates
   * fortyfold. Unlike -Xmx, this limit yields to the user's own.
   */
  static final String HEAP_LIMIT = "-XX:ErgoHeapSizeLimit=256m";

  /** Takes those faults before the first iteration. */
  static final String PRE_TOUCH = "-XX:+AlwaysPreTouch";

  /** JMH uses sun.misc.Unsafe, of which JDK 24 and later would warn. */
  static final String ALLOW_UNSAFE = "-Dsun.misc.unsafe.memory.access=allow";

  private JvmFlags() {}
}
