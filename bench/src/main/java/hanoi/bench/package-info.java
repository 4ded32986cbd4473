/**
 * Plain JMH benchmarks of generating and of writing moves. Begin with {@link
 * hanoi.bench.GenerateBenchmark}.
 */
package hanoi.bench;
