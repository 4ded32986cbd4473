/** A race's statistics, and its table, chart and files. */
package hanoi.bench.report;
