/**
 * Answers in any wording; no part of the promised API. {@link hanoi.formats.guess.Guess} runs four
 * stages, and every other class but {@link hanoi.formats.guess.Given} is named for its stage.
 *
 * <ol>
 *   <li><b>Region</b> picks the span that is the answer.
 *   <li><b>Wording</b> infers the move's shape, its fields and its names.
 *   <li><b>Audit</b> finds the moves, and is the only stage that may drop text of the region.
 *   <li><b>Replay</b> judges them.
 * </ol>
 */
package hanoi.formats.guess;
