package hanoi.formats.guess;

import hanoi.core.Puzzle;
import hanoi.formats.words.Alphabet;
import hanoi.formats.words.Alphabets;
import java.util.Optional;
import java.util.regex.Pattern;

/** Takes single texts apart, as the guesser does. */
final class Sentences {
  private Sentences() {}

  /** The form of a text, whose pegs are A, B and C if it has any of them, and else numbered. */
  static Form formOf(String text) {
    boolean letters = Pattern.compile("\\b[ABC]\\b").matcher(text).find();
    Alphabet names = letters ? Alphabets.LETTERS : Alphabet.numbersFrom(1);
    PegNaming naming = PegNaming.spellingsOf(names, 3).findFirst().orElseThrow();
    PriorKnowledge nothing = new PriorKnowledge(Puzzle.tower(3), Optional.empty(), GivenLines.NONE);
    return new SentenceParser(nothing).parse(Entry.text(new Span(text)), naming).form();
  }
}
