package hanoi.cli;

import hanoi.core.Solvers;

/** For scripts that need solvers of their own. */
final class SolverSources {

  /**
   * Defines {@code build FOLDER CLASS BODY [MEMBERS]}, which compiles a solver, two bodies, and
   * {@code too_new FILE}, which gives a class a version that no JVM knows.
   */
  static final String BUILD =
      """
      build() {
        mkdir -p $1 src
        { [[ $2 != *.* ]] || echo "package ${2%.*};"
          echo "import hanoi.core.*; class ${2##*.} implements Solver { $4
            public void solve(int n, int a, int b, int c, MoveSink sink) { $3 } }"; } >src/S.java
        javac -cp "$HANOI_HOME/lib/hanoi.jar" -d $1 src/S.java
      }
      too_new() { printf '\\177' | dd of=$1 bs=1 seek=6 conv=notrunc status=none; }
      right='Solvers.STACK.solve(n, a, b, c, sink);'
      wrong='Solvers.STACK.solve(n, a, c, b, sink);'
      """;

  private SolverSources() {}

  /**
   * The last line of {@code compare}, when so many join the built-in solvers and the block path.
   */
  static String allIdenticalWith(int ownSolvers) {
    return "all " + (Solvers.values().length + 1 + ownSolvers) + " outputs are identical";
  }
}
