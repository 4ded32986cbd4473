package hanoi.formats.guess;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.CharUtils;
import org.apache.commons.lang3.StringUtils;

/** Cuts free text into numbers, words and single marks. Spaces and quotes only part them. */
final class WordingLexer {
  /** A token as it is compared, and where it stands. */
  record Token(String text, int start, int end) {
    boolean isNumber() {
      return CharUtils.isAsciiNumeric(text.charAt(text.length() - 1))
          && StringUtils.containsOnly(text, "-0123456789");
    }

    boolean isWord() {
      return Character.isLetter(text.charAt(0)) || text.charAt(0) == UNDECODED;
    }
  }

  private static final char UNDECODED = '\ufffd';
  private static final String SILENT = " \t\n\"'`‘’“”";
  private static final char END_OF_LATIN = 0x250;
  private static final char START_OF_CJK = 0x2e80;

  /** A run of one of these is one token. CJK has no spaces, so each character is a mark. */
  private enum Script {
    DIGIT,
    LATIN,
    OTHER,
    MARK;

    static Script of(char c) {
      if (CharUtils.isAsciiNumeric(c)) {
        return DIGIT;
      }
      if (c >= START_OF_CJK || !Character.isLetter(c)) {
        return MARK;
      }
      return c < END_OF_LATIN ? LATIN : OTHER;
    }
  }

  private final String text;
  private final List<String> names;
  private final List<Token> tokens = new ArrayList<>();

  private WordingLexer(String text, List<String> names) {
    // In another encoding, some bytes pass for UTF-8 letters by chance.
    this.text = text.indexOf(UNDECODED) < 0 ? text : text.replaceAll("[^\\x00-\\x7f]", "\ufffd");
    this.names = names;
  }

  /** Each of the names, the longest first, is one token in any case. */
  static List<Token> split(String text, List<String> names) {
    WordingLexer lexer = new WordingLexer(text, names);
    for (int at = 0; at < lexer.text.length(); ) {
      at = SILENT.indexOf(lexer.text.charAt(at)) >= 0 ? at + 1 : lexer.take(at);
    }
    return lexer.tokens;
  }

  private int take(int at) {
    for (String name : names) {
      int end = at + name.length();
      if (text.regionMatches(true, at, name, 0, name.length()) && !joins(end)) {
        return add(name, at, end);
      }
    }
    if (isDigit(at) || isSign(at)) {
      return takeNumber(at);
    }
    int end = endOfRun(at);
    return gluesCapitals(at, end) ? takeApart(at, end) : add(text.substring(at, end), at, end);
  }

  private boolean isSign(int at) {
    return text.charAt(at) == '-'
        && isDigit(at + 1)
        && at > 0
        && " ([,".indexOf(text.charAt(at - 1)) >= 0;
  }

  /** A fraction is no number here, but one token. */
  private int takeNumber(int at) {
    int end = endOfRun(isDigit(at) ? at : at + 1);
    if (text.startsWith(".", end) && isDigit(end + 1)) {
      end = endOfRun(end + 1);
    }
    int first = at;
    while (text.charAt(first) == '0' && isDigit(first + 1)) {
      first++;
    }
    return add(text.substring(first, end), at, end);
  }

  /** As in AC, or in fromAtoC. */
  private boolean gluesCapitals(int start, int end) {
    for (int at = start + 1; at < end; at++) {
      if (isCapital(at) && (!isCapital(at - 1) || end - start == 2)) {
        return true;
      }
    }
    return false;
  }

  private int takeApart(int start, int end) {
    int from = start;
    for (int at = start + 1; at <= end; at++) {
      if (at == end || isCapital(at) || isCapital(at - 1)) {
        from = add(text.substring(from, at), from, at);
      }
    }
    return end;
  }

  private int endOfRun(int start) {
    int end = start + 1;
    while (joins(end)) {
      end++;
    }
    return end;
  }

  private boolean joins(int at) {
    Script script = at < text.length() ? Script.of(text.charAt(at)) : Script.MARK;
    return script != Script.MARK && script == Script.of(text.charAt(at - 1));
  }

  private boolean isDigit(int at) {
    return at < text.length() && CharUtils.isAsciiNumeric(text.charAt(at));
  }

  private boolean isCapital(int at) {
    return CharUtils.isAsciiAlphaUpper(text.charAt(at));
  }

  private int add(String token, int start, int end) {
    tokens.add(new Token(token, start, end));
    return end;
  }
}
