/**
 * JMH benchmarks of generating and of writing moves, and the report that compares their results.
 */
package hanoi.bench;
