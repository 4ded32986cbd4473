/**
 * What several commands are asked for: a puzzle, a wording, a judge or a solver. Each class
 * declares the flags that it reads.
 */
package hanoi.cli.request;
