package hanoi.formats.guess;

import static hanoi.formats.guess.Sentences.formOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which words label a field, and which do not. */
class RoleTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      quoteCharacter = '§',
      textBlock =
          """
      Step 3                        ¦ STEP
      step #3                       ¦ STEP
      3. Go                         ¦ STEP
      - 3) Go                       ¦ STEP
      3: Go                         ¦ UNLABELLED
      Go 3. now                     ¦ UNLABELLED
      disk 1                        ¦ DISK
      "disk_id": 1                  ¦ DISK
      Ring no. 1                    ¦ DISK
      [1, A, C]                     ¦ DISK UNLABELLED UNLABELLED
      [1, 3]                        ¦ UNLABELLED UNLABELLED
      on top of disk 2              ¦ UNLABELLED
      1 disk                        ¦ UNLABELLED
      from A                        ¦ FROM
      src=1                         ¦ FROM
      from_peg: 1                   ¦ FROM
      from the first peg (A)        ¦ FROM
      C <- A                        ¦ UNLABELLED FROM
      C <-> A                       ¦ UNLABELLED UNLABELLED
      from where we once stood A    ¦ UNLABELLED
      to C                          ¦ TO
      Target: C                     ¦ TO
      to the source peg A           ¦ TO
      to the spare peg B            ¦ TO
      to move from A                ¦ FROM
      A -> C                        ¦ UNLABELLED UNLABELLED
      via B                         ¦ IGNORED
      using peg B                   ¦ IGNORED
      3 disks in 7 move(s)          ¦ IGNORED IGNORED
      to move 3 disks               ¦ IGNORED
      past B                        ¦ UNLABELLED
      """)
  void theFieldsOfATextHaveTheseLabels(String text, String labels) {
    assertThat(formOf(text).labels()).map(Role::name).containsExactly(labels.split(" "));
  }

  @ParameterizedTest
  @CsvSource({
    "the largest disk, largest",
    "disk two, two",
    "disk n, n",
    "the second largest disk,",
    "the smaller two disks,",
    "disk 2,"
  })
  void aWordMayStandForTheDisk(String text, String word) {
    assertThat(formOf(text).diskWord().map(DiskWord::word)).isEqualTo(Optional.ofNullable(word));
  }
}
