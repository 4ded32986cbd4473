/** What is measured: the jobs, the contenders, the sinks, and the check of their output. */
package hanoi.bench.work;
