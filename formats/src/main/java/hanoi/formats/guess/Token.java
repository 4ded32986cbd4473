package hanoi.formats.guess;

import java.util.Locale;

/** A word, a number or a mark of a sentence, and what it can stand for. */
record Token(String text, Kind kind) {
  /** What a token can stand for. A number or a peg is a <em>field</em> of its sentence. */
  enum Kind {
    /** A word or a mark. */
    OTHER,
    /** A number, where the pegs have names. */
    NUMBER,
    /** The name of a peg. */
    PEG,
    /** A number or a peg, where the pegs are numbered. */
    NUMBER_OR_PEG
  }

  boolean isField() {
    return kind != Kind.OTHER;
  }

  /** What stands for it in a {@link Form}. Only a field has a capital letter. */
  String symbol() {
    return switch (kind) {
      case OTHER -> text.toLowerCase(Locale.ROOT);
      case NUMBER -> "N";
      case PEG -> "P";
      case NUMBER_OR_PEG -> "Q";
    };
  }
}
