/** The Tower of Hanoi: solvers, plans, positions and rules. */
module hanoi.core {
  requires org.apache.commons.lang3;
  requires static jdk.compiler;
  requires static transitive org.jspecify;

  exports hanoi.core;
}
