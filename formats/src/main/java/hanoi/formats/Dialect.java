package hanoi.formats;

import hanoi.core.Solver;
import hanoi.formats.read.Answer;
import hanoi.formats.read.Grammar;
import hanoi.formats.read.JsonAnswer;
import hanoi.formats.read.LineAnswer;
import hanoi.formats.read.LinePattern;
import hanoi.formats.text.BadInputException;
import hanoi.formats.text.Field;
import hanoi.formats.text.Folding;
import hanoi.formats.text.Output;
import hanoi.formats.text.TextInput;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.StringUtils;

/** All that a format's three templates do not say. The methods' own bodies are the usual ways. */
enum Dialect {
  PLAIN,

  /** A blank line parts the cases. */
  SPACED {
    @Override
    String betweenCases() {
      return "\n";
    }
  },

  BOARD {
    @Override
    Printer printer(Layout layout, Output output, Solver solver, boolean reuseBlocks) {
      return new BoardPrinter(layout, output, solver);
    }

    @Override
    boolean takesTemplates() {
      return false;
    }

    @Override
    void requireRenamable() {
      throw new BadInputException("the board format takes no wording");
    }

    @Override
    void requireCheckable() {
      throw new BadInputException("the board format cannot be checked; compare it with diff");
    }

    @Override
    void requireFit(Listing listing) {
      BadInputException.require(
          listing.puzzle().start().pegs() == 3, "the board format draws three pegs only");
      BadInputException.require(
          listing.isWhole(), "the board format draws whole solutions, not a window or a shard");
    }
  },

  CSV {
    @Override
    boolean takesTemplates() {
      return false;
    }

    /**
     * Undoes what spreadsheets do: quotes, other separators, empty outer cells and a "sep=" line.
     */
    @Override
    String clean(String row) {
      String cells = StringUtils.replaceChars(StringUtils.stripEnd(row, null), ";\t\"", ",,");
      String plain = StringUtils.strip(Folding.normal(cells), ", ").replaceAll(" ?, ?", ",");
      return plain.equalsIgnoreCase("sep=") ? "" : plain;
    }
  },

  JSON {
    @Override
    boolean takesTemplates() {
      return false;
    }

    @Override
    String spell(String peg) {
      return peg.matches("0|[1-9][0-9]*") ? peg : '"' + peg + '"';
    }

    @Override
    String betweenMoves() {
      return ",";
    }

    @Override
    Answer reader(TextInput text, Grammar grammar, PegNames names, UnaryOperator<String> hint) {
      return new JsonAnswer(text, names, hint);
    }

    @Override
    boolean resembles(String line, List<LinePattern> patterns) {
      return line.startsWith("[") || line.startsWith("```json");
    }
  };

  Printer printer(Layout layout, Output output, Solver solver, boolean reuseBlocks) {
    return layout.wording().line().fields().contains(Field.STEP)
        ? new NumberedPrinter(layout, output, solver)
        : new LinePrinter(layout, output, solver, reuseBlocks);
  }

  String spell(String peg) {
    return peg;
  }

  /** The end of a move's line that the last move goes without. */
  String betweenMoves() {
    return "";
  }

  String betweenCases() {
    return "";
  }

  Answer reader(TextInput text, Grammar grammar, PegNames names, UnaryOperator<String> hint) {
    return new LineAnswer(text, grammar, names, this::clean, hint);
  }

  /** An answer's line, as the templates can match it. */
  String clean(String line) {
    return line;
  }

  /** Whether a line could begin an answer, given the patterns of the format's own lines. */
  boolean resembles(String line, List<LinePattern> patterns) {
    return patterns.stream().anyMatch(pattern -> pattern.fitsWithKnownPegs(line));
  }

  boolean takesTemplates() {
    return true;
  }

  void requireRenamable() {}

  void requireCheckable() {}

  void requireFit(Listing listing) {}
}
