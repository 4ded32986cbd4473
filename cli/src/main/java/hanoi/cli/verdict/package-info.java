/** Verdicts as text and as JSON, the hints in them, and their tally. */
package hanoi.cli.verdict;
