/**
 * Moves as text. A {@link hanoi.formats.Format} has a {@link hanoi.formats.Layout}, which gives
 * both the {@link hanoi.formats.Printer} that writes it and the {@link hanoi.formats.Checker} that
 * reads it back. Output is UTF-8 with {@code \n} line ends everywhere.
 */
package hanoi.formats;
