package hanoi.formats.guess;

import hanoi.formats.template.Field;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a field of a move holds. Each role has the pattern of a form, up to a field so labelled. */
enum Role {
  /** As in "step 3" and "3. A to C". */
  STEP(Field.STEP, "step [:=# ]*+[NQ]", "(?<=^ )[-*# ]*+[NQ](?= [.)])"),
  /** As in "disk_id = 1", but not in "on top of disk 2". In a list of three, it comes first. */
  DISK(
      Field.DISK,
      "(?:dis[kc]|ring|plate) (?<! (?:of|on|onto) .{4,5} )(?:id|no|number|[_:=(\\[*#. ])*+[NQ]",
      "[\\[(] [NQ](?= , [PQ] , [PQ] [\\])])"),
  FROM(
      Field.FROM,
      "(?:from|src|source(?<!to (?:the )?source)|< [-=](?![-= ]*+>)|[←⇐⟵])" + Role.TO_A_PEG),
  TO(Field.TO, "(?:to|dst|dest|destination|target)" + Role.TO_A_PEG),
  /** The spare peg, or a number of disks or moves. */
  IGNORED(
      null,
      "(?:via|using|aux|auxiliary|spare)" + Role.TO_A_PEG,
      "[NQ](?= (?:dis[kc]|ring|move|step)(?:s| \\( s))"),
  UNLABELLED(null, "[NPQ]");

  /** As in "to the spare peg (B)" and "from_peg = 1". */
  private static final String TO_A_PEG =
      " (?:(?!from |to )\\p{Ll}++ ){0,3}(?:peg|rod|[-_:=(\\[*# ])*+[PQ]";

  /** Null if the replay does not need it. */
  final @Nullable Field field;

  private final Pattern label;

  Role(@Nullable Field field, String... labels) {
    this.field = field;
    this.label = Sentence.pattern(labels);
  }

  boolean mayBeAnEnd() {
    return this == FROM || this == TO || this == UNLABELLED;
  }

  /** The role of each field of a form. Of two labels, the one that is listed first here counts. */
  static List<Role> in(String form) {
    Map<Integer, Role> roles = new TreeMap<>();
    for (Role role : values()) {
      role.label.matcher(form).results().forEach(label -> roles.putIfAbsent(label.end(), role));
    }
    return List.copyOf(roles.values());
  }
}
