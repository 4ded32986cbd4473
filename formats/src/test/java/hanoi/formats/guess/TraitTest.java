package hanoi.formats.guess;

import static hanoi.formats.guess.Sentences.formOf;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What each trait does and does not match. */
class TraitTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      quoteCharacter = '§',
      textBlock =
          """
      LINK                   ¦ true  ¦ on to C
      LINK                   ¦ true  ¦ from the spare (B)
      LINK                   ¦ true  ¦ A -->
      LINK                   ¦ true  ¦ A <= B
      LINK                   ¦ true  ¦ => 3
      LINK                   ¦ true  ¦ 1 → 2
      LINK                   ¦ true  ¦ c -> b
      LINK                   ¦ true  ¦ c to b
      LINK                   ¦ true  ¦ from peg c to there
      LINK                   ¦ true  ¦ disk one from here to there
      LINK                   ¦ false ¦ A, B
      LINK                   ¦ false ¦ A-C
      LINK                   ¦ false ¦ to be or not to be
      LINK                   ¦ false ¦ from now on all is on C
      LINK                   ¦ false ¦ go c to b
      ARROW_BETWEEN_PEGS     ¦ true  ¦ A -> C
      ARROW_BETWEEN_PEGS     ¦ true  ¦ so 3 <- 1
      ARROW_BETWEEN_PEGS     ¦ true  ¦ A onto C
      ARROW_BETWEEN_PEGS     ¦ false ¦ A -> peg C
      ARROW_BETWEEN_PEGS     ¦ false ¦ A to C
      ARROW_BETWEEN_PEGS     ¦ false ¦ disk 1 -> C
      ARROW_BETWEEN_WORDS    ¦ true  ¦ foo -> bar
      ARROW_BETWEEN_WORDS    ¦ true  ¦ 2. A → D
      ARROW_BETWEEN_WORDS    ¦ false ¦ all disks A -> C
      ARROW_BETWEEN_WORDS    ¦ false ¦ three => 7
      TERSE                  ¦ true  ¦ A-C
      TERSE                  ¦ true  ¦ 1: A C
      TERSE                  ¦ true  ¦ **1 | 3**
      TERSE                  ¦ true  ¦ then (A, C)
      TERSE                  ¦ true  ¦ so [1, 1, 3] next
      TERSE                  ¦ false ¦ A to C
      TERSE                  ¦ false ¦ 1: 2: A C
      TERSE                  ¦ false ¦ A B C
      TERSE                  ¦ false ¦ then (A, B, C, A)
      ONE_DISK               ¦ true  ¦ disk 1 is on C
      ONE_DISK               ¦ true  ¦ the largest goes to C
      ONE_DISK               ¦ true  ¦ ring: A-B
      ONE_DISK               ¦ true  ¦ disk two on 3
      ONE_DISK               ¦ false ¦ all on C, the small disk on top
      ONE_DISK               ¦ false ¦ disks on C
      ONE_DISK               ¦ false ¦ disk(s) on C
      ONE_DISK               ¦ false ¦ the smaller disks on C
      ONE_DISK               ¦ false ¦ the second largest on C
      ONE_DISK               ¦ false ¦ on 3 lies disk 2
      SEVERAL_DISKS          ¦ true  ¦ two disks to B
      SEVERAL_DISKS          ¦ true  ¦ disk(s) from 1
      SEVERAL_DISKS          ¦ true  ¦ the tower to C
      SEVERAL_DISKS          ¦ true  ¦ the stack is on C
      SEVERAL_DISKS          ¦ false ¦ on C are the disks
      SEVERAL_DISKS          ¦ false ¦ tower A to tower C
      SEVERAL_DISKS          ¦ false ¦ one disk to B
      NUMBERED_DISKS         ¦ true  ¦ disks 1 and 2
      NUMBERED_DISKS         ¦ true  ¦ rings 1, 2 to B
      NUMBERED_DISKS         ¦ true  ¦ discs 1-3
      NUMBERED_DISKS         ¦ false ¦ 2 disks
      NUMBERED_DISKS         ¦ false ¦ all disks 1 and 2
      NUMBERED_DISKS         ¦ false ¦ disk 1 and 2
      NUMBERED_DISKS         ¦ false ¦ disks: 1, 2
      ORDER                  ¦ true  ¦ Move it
      ORDER                  ¦ true  ¦ 3. move the tower
      ORDER                  ¦ true  ¦ - **Step 2:** Move it
      ORDER                  ¦ false ¦ We move it
      ORDER                  ¦ false ¦ Moves:
      ORDER                  ¦ false ¦ Moved it
      THE_WHOLE              ¦ true  ¦ 3 disks
      THE_WHOLE              ¦ true  ¦ Done!
      THE_WHOLE              ¦ true  ¦ Solved.
      THE_WHOLE              ¦ true  ¦ the solution
      THE_WHOLE              ¦ true  ¦ 7 moves
      THE_WHOLE              ¦ true  ¦ the steps from A to C:
      THE_WHOLE              ¦ true  ¦ source A, spare B
      THE_WHOLE              ¦ false ¦ disk 3
      THE_WHOLE              ¦ false ¦ 7 move
      THE_WHOLE              ¦ false ¦ the steps from A to C
      THE_WHOLE              ¦ false ¦ source A, target C
      STATE                  ¦ true  ¦ A and B
      STATE                  ¦ true  ¦ A, or peg B
      STATE                  ¦ true  ¦ A is empty
      STATE                  ¦ true  ¦ Pegs: 1, 2, 3
      STATE                  ¦ false ¦ A and then the big B
      STATE                  ¦ false ¦ A goes
      STATE                  ¦ false ¦ peg A
      FAILED_VALUE           ¦ true  ¦ None to C
      FAILED_VALUE           ¦ true  ¦ x: NaN
      FAILED_VALUE           ¦ true  ¦ move {n}
      FAILED_VALUE           ¦ true  ¦ move ${disk_id}
      FAILED_VALUE           ¦ true  ¦ move {}
      FAILED_VALUE           ¦ true  ¦ move %d
      FAILED_VALUE           ¦ true  ¦ move 2.0
      FAILED_VALUE           ¦ false ¦ nonetheless
      FAILED_VALUE           ¦ false ¦ {ring 1}
      FAILED_VALUE           ¦ false ¦ 100%
      FAILED_VALUE           ¦ false ¦ 2^3
      FAILED_VALUE           ¦ false ¦ 1. A-C
      NO_NUMBER_FOR_THE_DISK ¦ true  ¦ disk foo from A
      NO_NUMBER_FOR_THE_DISK ¦ true  ¦ disk ? from A
      NO_NUMBER_FOR_THE_DISK ¦ true  ¦ "disk": "x", "from": "A"
      NO_NUMBER_FOR_THE_DISK ¦ true  ¦ move n from A
      NO_NUMBER_FOR_THE_DISK ¦ true  ¦ [x, A, C]
      NO_NUMBER_FOR_THE_DISK ¦ true  ¦ (1.5, 1, 3)
      NO_NUMBER_FOR_THE_DISK ¦ false ¦ disk 1 from A
      NO_NUMBER_FOR_THE_DISK ¦ false ¦ disk from A
      NO_NUMBER_FOR_THE_DISK ¦ false ¦ disk: A to C
      NO_NUMBER_FOR_THE_DISK ¦ false ¦ disk d1 to C
      NO_NUMBER_FOR_THE_DISK ¦ false ¦ disk moved to C
      NO_NUMBER_FOR_THE_DISK ¦ false ¦ A to C, the top disk
      NO_NUMBER_FOR_THE_DISK ¦ false ¦ move a disk to C
      NO_NUMBER_FOR_THE_DISK ¦ false ¦ [1, A, C]
      NO_NUMBER_FOR_THE_DISK ¦ false ¦ (A, C)
      CLOSING_COLON          ¦ true  ¦ Moves:
      CLOSING_COLON          ¦ true  ¦ **Moves:**
      CLOSING_COLON          ¦ false ¦ Moves: 7
      CLOSING_COLON          ¦ false ¦ Moves
      STACKS                 ¦ true  ¦ []
      STACKS                 ¦ true  ¦ State: {[]}
      STACKS                 ¦ true  ¦ After move 3: []
      STACKS                 ¦ true  ¦ Peg A [3, 2]
      STACKS                 ¦ true  ¦ **Spare**: empty
      STACKS                 ¦ true  ¦ B | 2 1
      STACKS                 ¦ false ¦ A -> C []
      STACKS                 ¦ false ¦ move 1 []
      STACKS                 ¦ false ¦ Move disk 1: []
      STACKS                 ¦ false ¦ A 4
      STACKS                 ¦ false ¦ A = B
      STACKS                 ¦ false ¦ move: [1, 3]
      PEGS_ALONE             ¦ true  ¦ A B C
      PEGS_ALONE             ¦ true  ¦ | peg 1 | peg 2 | peg 3 |
      PEGS_ALONE             ¦ true  ¦ 1 2 3 4
      PEGS_ALONE             ¦ false ¦ A B
      PEGS_ALONE             ¦ false ¦ A, B, C
      PEGS_ALONE             ¦ false ¦ A B C done
      """)
  void aTextHasATraitOrNot(Trait trait, boolean has, String text) {
    assertThat(formOf(text).has(trait)).isEqualTo(has);
  }
}
