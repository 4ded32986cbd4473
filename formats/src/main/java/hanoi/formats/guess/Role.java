package hanoi.formats.guess;

import static hanoi.formats.guess.FormPattern.FIELD;
import static hanoi.formats.guess.FormPattern.NUMBER;
import static hanoi.formats.guess.FormPattern.PEG;
import static hanoi.formats.guess.FormPattern.PLURAL;
import static hanoi.formats.guess.FormPattern.anywhere;
import static hanoi.formats.guess.FormPattern.atStart;

import hanoi.formats.template.Field;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a field of a move holds. Each role has the patterns of its <em>labels</em>: the words that
 * lead up to such a field, and the field itself.
 */
enum Role {
  /** The number of the move. */
  STEP(
      // "step 3", "Step #3"
      anywhere("step [:=# ]*+" + NUMBER),
      // "3. A to C", "- 3) A to C"
      atStart("[-*# ]*+" + NUMBER + "(?= [.)])")),

  /** The disk that moves. */
  DISK(
      // "disk 1", "disk_id = 1"; but not "on top of disk 2"
      anywhere(Role.NOT_BENEATH + FormPattern.DISK + " (?:id|no|number|[_:=(\\[*#. ])*+" + NUMBER),
      // the first of three, as in "[1, A, C]"
      anywhere("[\\[(] " + NUMBER + "(?= , " + PEG + " , " + PEG + " [\\])])")),

  /** The peg that the disk leaves. */
  FROM(
      // "from A", "src: A"; but not "to the source peg A"
      anywhere("(?:from|src|(?<!to |to the )source)" + Role.UP_TO_A_PEG),
      // "<- A"; but not "<-> A"
      anywhere("(?:< [-=](?![-= ]*+>)|[←⇐⟵])" + Role.UP_TO_A_PEG)),

  /** The peg that the disk goes to. */
  TO(anywhere("(?:to|dst|dest|destination|target)" + Role.UP_TO_A_PEG)),

  /** A field that says nothing on the move. */
  IGNORED(
      // "via B"
      anywhere("(?:via|using|aux|auxiliary|spare)" + Role.UP_TO_A_PEG),
      // "3 disks", "7 move(s)"
      anywhere(NUMBER + "(?= (?:dis[kc]|ring|move|step)" + PLURAL + ")")),

  /** The 1 in "move 1 disk". It has no label: the same words may hold a disk's number. */
  COUNT,

  /** A field without any of those labels. */
  UNLABELLED(anywhere(FIELD));

  private static final String NOT_BENEATH = "(?<! (?:of|on|onto) )";

  /**
   * Up to three words and any marks, as in "to the spare peg (B)" and "from_peg = 1". In "to move 3
   * disks", they lead to no peg.
   */
  private static final String UP_TO_A_PEG =
      " (?:(?!from |to )\\p{Ll}++ ){0,3}(?:peg|rod|[-_:=(\\[*# ])*+"
          + PEG
          + "(?! "
          + FormPattern.DISK
          + "s)";

  private final Pattern label;

  Role(String... labels) {
    label = FormPattern.anyOf(labels);
  }

  /** The role of each field of a form. Of two labels, the one that is listed first here counts. */
  static List<Role> labelsIn(CharSequence form) {
    Map<Integer, Role> roleAtEnd = new TreeMap<>();
    for (Role role : values()) {
      for (Matcher match = role.label.matcher(form); match.find(); ) {
        roleAtEnd.putIfAbsent(match.end(), role);
      }
    }
    return List.copyOf(roleAtEnd.values());
  }

  /** The role that a word gives to a field right after it, as the header of a column does. */
  static Role labelledBy(String word) {
    List<Token> tokens =
        List.of(new Token(word, Token.Kind.OTHER), new Token("1", Token.Kind.NUMBER_OR_PEG));
    return labelsIn(Form.textOf(tokens)).get(0);
  }

  /** The field of a template that has this role, if the replay needs it. */
  Optional<Field> field() {
    return switch (this) {
      case STEP -> Optional.of(Field.STEP);
      case DISK -> Optional.of(Field.DISK);
      case FROM -> Optional.of(Field.FROM);
      case TO -> Optional.of(Field.TO);
      case IGNORED, COUNT, UNLABELLED -> Optional.empty();
    };
  }

  /** Whether a field with this label can be the source or the target. */
  boolean mayBeAnEnd() {
    return this == FROM || this == TO || this == UNLABELLED;
  }
}
