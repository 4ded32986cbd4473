package hanoi.formats;

import hanoi.core.Puzzle;
import java.util.OptionalLong;

/**
 * What was found in an output for all the cases of a judge's input.
 *
 * @param finding the verdict on the first case that fails, or else on the whole output
 * @param puzzle the last case that was played, to which the finding's position belongs
 * @param failedCase the number of the case that fails, counted from 1; empty if all pass, even if
 *     something is wrong after them
 */
public record CaseFinding(Finding finding, Puzzle puzzle, OptionalLong failedCase) {}
