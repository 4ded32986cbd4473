/**
 * Runs the benchmarks' forks in turns, so that the machine's drift affects them all alike. Begin
 * with {@link hanoi.bench.run.Race}.
 */
package hanoi.bench.run;
