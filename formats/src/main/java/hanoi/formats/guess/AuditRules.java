package hanoi.formats.guess;

import hanoi.core.Position;
import hanoi.formats.read.Lexer.Token;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells text that is nearly a move from text that can be skipped: a wrong answer hides there. */
final class Doubts {
  private static final int MOST_WORDINGS = 8;

  private final Shape shape;
  private final Given given;

  /** The model, and then the other wordings that moves have had. */
  private final Map<List<String>, Sentence> wordings = new LinkedHashMap<>();

  /** The number of moves before the text in hand. */
  private long moves;

  Doubts(Shape shape, Given given) {
    this.shape = shape;
    this.given = given;
    learn(shape.model());
  }

  void learn(Sentence move) {
    if (wordings.size() < MOST_WORDINGS) {
      wordings.putIfAbsent(move.form(), move);
    }
  }

  /** Why a line, or the rest of one after a move, cannot be skipped; or null. */
  @Nullable String about(Sentence text, boolean afterMove, long movesBefore) {
    moves = movesBefore;
    // With one disk, the line before the move may be the real one.
    boolean couldBeFirst =
        given.puzzle.start().disks() < 2 && !Shape.namesThreePegs(text, shape.alphabet());
    if ((moves > 0 || couldBeFirst) && endsInTwoPegs(text)) {
      return "ends in two pegs, but is no move like the others";
    }
    for (Sentence model : wordings.values()) {
      if (afterMove
          ? breaksOff(fromFirstField(text), model, model.fields().get(0))
          : breaksOff(text, model, 0)) {
        return "starts like a move, but breaks off";
      }
    }
    return moves > 0 && !afterMove && hidesAMove(text)
        ? "holds a part of a move, but is none like the others"
        : null;
  }

  /**
   * Whether a peg is followed by the move's own link, unless that is the task, "from A to C", and
   * goes on otherwise than a move does.
   */
  private boolean hidesAMove(Sentence text) {
    List<Integer> fields = shape.model().fields();
    int source = fields.get(Math.min(shape.from(), shape.to()));
    List<String> link =
        shape.model().form().subList(source + 1, fields.get(Math.max(shape.from(), shape.to())));
    List<String> task =
        Stream.of(given.puzzle.start(), given.puzzle.goal()).map(this::pegOfLargest).toList();
    String ending = wordAfter(shape.model(), source + 1 + link.size());
    for (int at : text.fields()) {
      int target = at + 1 + link.size();
      if (!link.isEmpty()
          && target < text.form().size()
          && text.form().subList(at + 1, target).equals(link)) {
        List<String> ends = List.of(text.tokens().get(at).text(), text.tokens().get(target).text());
        // "Press 1 to quit" names no peg.
        boolean couldBe =
            !shape.alphabet().isNumeric()
                || shape.alphabet().isPeg(ends.get(1))
                || (fields.size() > 2 && text.fields().size() > 1);
        boolean restatesTask = ends.equals(task) && !wordAfter(text, target).equals(ending);
        if (shape.alphabet().isPeg(ends.get(0)) && couldBe && !restatesTask) {
          return true;
        }
      }
    }
    return false;
  }

  private static String wordAfter(Sentence text, int token) {
    return IntStream.range(token + 1, text.tokens().size())
        .filter(i -> text.tokens().get(i).isWord() || text.tokens().get(i).isNumber())
        .mapToObj(text.form()::get)
        .findFirst()
        .orElse("");
  }

  private String pegOfLargest(Position position) {
    return position.disks() == 0
        ? ""
        : shape.alphabet().words().get(position.pegOf(position.disks()) - 1);
  }

  private static Sentence fromFirstField(Sentence text) {
    return text.rest(text.fields().get(0));
  }

  private boolean endsInTwoPegs(Sentence text) {
    List<String> last = new ArrayList<>();
    for (int i = text.tokens().size() - 1; i >= 0 && last.size() < 2; i--) {
      Token token = text.tokens().get(i);
      if (shape.alphabet().isPegInAnyCase(token.text())) {
        last.add(token.text());
      } else if (token.isNumber() || (last.isEmpty() && token.isWord())) {
        return false;
      }
    }
    // "Total for 1 disk: 1" names no two, and in "a tower on C" the first is a word.
    return last.size() == 2
        && !(shape.alphabet().isNumeric() && last.get(0).equals(last.get(1)))
        && !(last.get(1).equals("a") && !last.get(0).equals(last.get(0).toLowerCase(Locale.ROOT)));
  }

  /** Whether the text has the model's words up to its last peg, or up to its own end. */
  private boolean breaksOff(Sentence text, Sentence model, int start) {
    int end = model.fields().get(Math.max(shape.from(), shape.to())) + 1;
    List<String> wanted = model.form().subList(start, end);
    int size = text.tokens().size();
    if (!hasTheWords(text, wanted)) {
      return false;
    }
    if (size < wanted.size()) {
      return moves > 0 && isTheStartOf(wanted, text);
    }
    boolean namesAPeg =
        IntStream.of(shape.from(), shape.to())
            .mapToObj(peg -> text.tokens().get(model.fields().get(peg) - start).text())
            .anyMatch(shape.alphabet()::isPegInAnyCase);
    if (wanted.stream().allMatch(Sentence::isField)) {
      // Bare fields have nothing but their number to tell a move by.
      return moves > 0 && namesAPeg && size == wanted.size() && !isTotal(text);
    }
    return model.part(start, end).words() >= 2 || (namesAPeg && (moves > 0 || !isMenu(text)));
  }

  /** Anything may stand for a field, and the last word may be cut short. */
  private static boolean hasTheWords(Sentence text, List<String> wanted) {
    int size = text.form().size();
    for (int i = 0; i < Math.min(size, wanted.size()); i++) {
      String found = text.form().get(i);
      boolean cutInWord = i == size - 1 && i > 0 && wanted.get(i).startsWith(found);
      if (!Sentence.isField(wanted.get(i)) && !wanted.get(i).equals(found) && !cutInWord) {
        return false;
      }
    }
    return true;
  }

  private boolean isTheStartOf(List<String> wanted, Sentence text) {
    for (int i = 0; i < text.form().size(); i++) {
      if (Sentence.isField(wanted.get(i)) && !wanted.get(i).equals(text.form().get(i))) {
        return false;
      }
    }
    return (text.hasWords() || !text.fields().isEmpty()) && !isTotal(text);
  }

  private boolean isTotal(Sentence text) {
    return text.tokens().get(0).text().equals(Long.toString(moves))
        && (text.tokens().size() == 1 || text.form().get(1).matches("(move|step)s?"));
  }

  /** As in "1 - Solve". */
  private static boolean isMenu(Sentence text) {
    return text.form().get(0).equals(Sentence.NUMBER) && text.fields().size() == 1;
  }
}
