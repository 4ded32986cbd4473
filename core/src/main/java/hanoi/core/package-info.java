/**
 * The puzzle, without any I/O. A {@link hanoi.core.Puzzle} has a {@link hanoi.core.Plan}, which a
 * {@link hanoi.core.Solver} plays into a {@link hanoi.core.MoveSink}.
 *
 * <p>Disks count from 1, the smallest; pegs count from 1, the leftmost. Bad arguments get an {@link
 * java.lang.IllegalArgumentException}, and nothing is null unless it is marked so.
 */
package hanoi.core;
