/** Runs the benchmarks' forks in turns, so that the machine's drift meets them all alike. */
package hanoi.bench.run;
