/**
 * Answers in any wording; no part of the promised API. A guess accepts no wrong answer, and blames
 * no move that was not made. It takes four steps:
 *
 * <ol>
 *   <li>{@code Reply} finds the block of moves that is the answer.
 *   <li>{@code Sentence} takes a text apart into its fields and their roles.
 *   <li>{@code Wording} is the commonest form of sentence.
 *   <li>{@code Guess} plays the block, as {@code Decision} decides on each text.
 * </ol>
 */
package hanoi.formats.guess;
