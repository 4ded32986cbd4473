package hanoi.formats.guess;

import hanoi.core.Move;
import hanoi.core.Puzzle;
import hanoi.formats.scan.Memo;
import hanoi.formats.template.Template;
import hanoi.formats.words.Alphabet;
import hanoi.formats.words.Alphabets;
import hanoi.formats.words.Folding;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What is known before an answer is read, and what has been found out about its forms. */
public final class PriorKnowledge {
  /**
   * Placeholders for a template's fields, while it is cut into tokens: two numbers, and two
   * characters for private use.
   */
  private static final List<String> STAND_INS = List.of("9001", "\ue000", "\ue001", "9004");

  private static final List<Role> ROLES =
      List.of(Role.IGNORED, Role.DISK, Role.FROM, Role.TO, Role.STEP);

  final Puzzle puzzle;
  final Memo<List<String>> tokens;
  final boolean binding;

  /** The ways in which the answer may name the pegs, the likeliest first. */
  final List<PegNaming> alphabets;

  final Memo<List<Role>> labelsOfForm = new Memo<>(Role::labelsIn);
  final Memo<Map<Trait, Boolean>> signsOfForm = new Memo<>(form -> new EnumMap<>(Trait.class));
  private final List<Template> lines;

  /** The fields of these lines need no guessing. If they are binding, the answer must use one. */
  public PriorKnowledge(
      Puzzle puzzle, @Nullable Alphabet names, List<Template> lines, boolean binding) {
    int pegs = puzzle.start().pegs();
    List<Alphabet> choice = names == null ? Alphabets.usual(pegs) : List.of(names);
    this.puzzle = puzzle;
    this.alphabets = choice.stream().flatMap(each -> PegNaming.spellingsOf(each, pegs)).toList();
    Lexer lexer = new Lexer(names == null ? List.of() : alphabets.get(0).spellings());
    this.tokens = new Memo<>(lexer::words);
    this.lines = lines;
    this.binding = binding;
  }

  /** Those entries of a block that may name two pegs in one of these ways. */
  Stream<Entry> entries(Block block, Collection<PegNaming> ways) {
    return block.entries().filter(each -> !each.span().isShort() || namesTwoPegs(each, ways));
  }

  private boolean namesTwoPegs(Entry entry, Collection<PegNaming> ways) {
    List<String> words = tokens.parse(entry.span().head());
    return words.size() > 1 && ways.stream().anyMatch(pegs -> pegs.twoAreIn(words));
  }

  /** An entry under each alphabet in which it names two pegs. */
  Stream<Sentence> sentences(Entry entry) {
    List<String> words = tokens.parse(entry.span().head());
    Stream<PegNaming> fitting = alphabets.stream().filter(pegs -> pegs.twoAreIn(words));
    return fitting.map(pegs -> Sentence.of(entry, words, pegs, this));
  }

  /** The roles of a text's fields, if it holds one of the given wordings. */
  Optional<List<Role>> roles(Sentence text) {
    for (Template line : lines) {
      List<String> words = tokens.parse(Folding.plain(line.fill(STAND_INS.toArray())));
      Sentence model = Sentence.of(text.entry(), words, text.pegs(), this);
      int start = text.form().lastIndexOf(model.form());
      if (start >= 0) {
        List<Role> roles = new ArrayList<>(Role.labelsIn(text.form()));
        // The wording says where the disk is, so a bare number beside it is none.
        roles.replaceAll(role -> role == Role.UNLABELLED && text.isOneMove() ? Role.IGNORED : role);
        int field = Role.labelsIn(text.form().substring(0, start)).size();
        for (String value : model.values()) {
          roles.set(field++, ROLES.get(STAND_INS.indexOf(value) + 1));
        }
        return Optional.of(roles);
      }
    }
    return Optional.empty();
  }

  /** Whether the whole task goes the way of this move. */
  boolean isTask(Move move) {
    int largest = puzzle.start().disks();
    return largest > 0
        && puzzle.start().pegOf(largest) == move.from()
        && puzzle.goals().stream().anyMatch(goal -> goal.pegOf(largest) == move.to());
  }
}
