/**
 * The exact bytes that two online judges expect. For two disks, {@link hanoi.formats.Format#PEG} is
 *
 * <pre>
 * move disk 1 from peg 1 to peg 2
 * move disk 2 from peg 1 to peg 3
 * move disk 1 from peg 2 to peg 3
 * </pre>
 *
 * <p>and {@link hanoi.formats.Format#PLATE} is
 *
 * <pre>
 * case 1 :
 *    plate 1 : from 1 to 2
 *    plate 2 : from 1 to 3
 *    plate 1 : from 2 to 3
 *
 * </pre>
 *
 * <p>{@link hanoi.formats.JudgeInput} reads a judge's cases. A format's {@link
 * hanoi.formats.Layout} gives both the {@link hanoi.formats.Printer} that writes them and the
 * {@link hanoi.formats.Checker} that reads them back. Output is UTF-8 with {@code \n} line ends
 * everywhere.
 *
 * <p>For answers that others have worded, there are {@link hanoi.formats.Guesser} and {@link
 * hanoi.formats.Rows}.
 */
package hanoi.formats;
