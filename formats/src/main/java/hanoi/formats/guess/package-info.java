/**
 * Answers in any wording; no part of the promised API. {@link hanoi.formats.guess.Guess} runs four
 * stages: Region, Wording, Audit and Replay. Every other class but {@link
 * hanoi.formats.guess.Given} is named for its stage, and docs/architecture.md gives their jobs.
 */
package hanoi.formats.guess;
