/**
 * A race's statistics, and its report, chart and files. All are made from {@link
 * hanoi.bench.report.Results}.
 */
package hanoi.bench.report;
