package hanoi.cli;

/** For scripts that need solvers of their own. */
final class SolverSources {

  /** Defines {@code build FOLDER CLASS BODY [MEMBERS]}, which compiles a solver, and two bodies. */
  static final String BUILD =
      """
      build() {
        mkdir -p $1 src
        { [[ $2 != *.* ]] || echo "package ${2%.*};"
          echo "import hanoi.core.*; class ${2##*.} implements Solver { $4
            public void solve(int n, int a, int b, int c, MoveSink sink) { $3 } }"; } >src/S.java
        javac -cp "$HANOI_HOME/lib/hanoi.jar" -d $1 src/S.java
      }
      right='Solvers.STACK.solve(n, a, b, c, sink);'
      wrong='Solvers.STACK.solve(n, a, c, b, sink);'
      """;

  private SolverSources() {}
}
