/**
 * Reads answers in any wording. A guess has two duties: <b>it accepts no wrong answer, and it
 * blames no move that was not made.</b> In doubt, the verdict is malformed.
 *
 * <p>{@link hanoi.formats.guess.Guess} takes a reply through four steps. This one is for two disks:
 *
 * <pre>
 * A to C first? No.
 *
 * Final answer:
 * 1. Move disk 1 from A to B
 * 2. Move disk 2 from A to C
 * Nearly there!
 * 3. Lastly, disk 1 goes B -&gt; C
 * </pre>
 *
 * <ol>
 *   <li><b>Find the block.</b> {@code Thinking} cuts away what was only thought, and {@code
 *       BlockFinder} lists the fences, lists and announced answers in the rest. {@code Reply} takes
 *       the last {@code Block} that has moves: here, the four lines under "Final answer".
 *   <li><b>Take each sentence apart.</b> {@code SentenceCutter} cuts a line into sentences, and
 *       {@code SentenceParser} a {@code Sentence} into tokens. Its numbers and pegs are its
 *       <em>fields</em>, and with letters in their places it is a {@code Form}. The first two lines
 *       both have the form {@code N . move disk N from P to P}. The words of a form give each field
 *       a {@code Role}, here step, disk, from and to. They also show {@code Trait}s, such as a link
 *       between pegs.
 *   <li><b>Find the usual wording.</b> {@code Sample} groups the sentences by form, under each
 *       {@code PegNaming}. {@code RoleGuesser} settles the roles that no words show, which makes
 *       each group a {@code Wording}. The likeliest wins: the form above, with pegs A, B and C.
 *   <li><b>Play the block.</b> {@code Playback} does with each sentence as {@code Decision} says.
 *       It plays the first two lines as usual moves. "Nearly there!" has no number and no peg, and
 *       is skipped. The last line is a move in other words, and its pegs are plain, so it is played
 *       too. The disks are then at the goal, and the verdict is optimal.
 * </ol>
 *
 * <p>Had the last move been illegal, the verdict would be malformed: after a skipped text or other
 * words, the fault may be the reading's.
 */
package hanoi.formats.guess;
