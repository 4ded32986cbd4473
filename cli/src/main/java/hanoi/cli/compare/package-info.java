/** The work of {@code hanoi compare}: the contract, the checksums and their report. */
package hanoi.cli.compare;
