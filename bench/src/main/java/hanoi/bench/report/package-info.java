/** A race's statistics, and its table, chart and files, which all show {@link Ranking}s. */
package hanoi.bench.report;
