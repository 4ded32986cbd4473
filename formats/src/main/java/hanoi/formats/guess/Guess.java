package hanoi.formats.guess;

import hanoi.formats.Finding;
import hanoi.formats.PegNames;
import hanoi.formats.text.BadLine;
import hanoi.formats.text.TextInput;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An answer in unknown words, with whatever stands around it. It is read once, as it comes. */
public final class Reply {

  private static final int PART = 1 << 14;
  private static final Pattern COLOUR = Pattern.compile("\u001b\\[[0-9;?]{0,99}[A-Za-z]");
  private static final Pattern MARK =
      Pattern.compile("(?i)</?(?:think(?:ing)?|answer)>|`{3,}+(?:[a-z+]{1,20}\\s*+$)?");

  private final Given given;
  private final InputStream in;
  private final TextInput text;
  private Document whole;
  private @Nullable Document tagged;
  private @Nullable Document lastTagged;
  private boolean thinking;
  private long lines;
  private long pieces;

  public Reply(Given given, InputStream in) {
    this.given = given;
    this.in = in;
    this.text = TextInput.ofAnyEncoding(in);
    this.whole = new Document(given, this::countPiece);
  }

  public Finding read() throws IOException {
    try {
      Limits.requireBytes(in.available(), 0);
      long counted = 0;
      while (text.peek() != TextInput.END) {
        Phrase phrase = readPhrase();
        if (phrase.line() != counted && !phrase.text().isBlank()) {
          counted = phrase.line();
          lines++;
        }
        splitAtMarks(phrase);
      }
      return (lastTagged == null ? whole : lastTagged).answer().finish(lines);
    } catch (BadLine e) {
      return new Finding(
          Faults.verdict(e, 0, 0, given.puzzle.plan().length(), ""),
          given.puzzle.start(),
          PegNames.NUMBERS,
          null,
          lines);
    }
  }

  /** A line, or a part of a long one that ends between two words. */
  private Phrase readPhrase() throws IOException {
    long line = text.line();
    StringBuilder part = new StringBuilder();
    int c = text.read();
    for (; c != '\n' && c != TextInput.END; c = text.read()) {
      part.append((char) c);
      if (isFull(part, c) && text.peek() != TextInput.END) {
        break;
      }
    }
    countPiece();
    Limits.requireBytes(text.bytesRead(), line);
    String plain =
        part.indexOf("\u001b") < 0 ? part.toString() : COLOUR.matcher(part).replaceAll("");
    return new Phrase(
        line, plain, c == '\n' || c == TextInput.END ? Phrase.Kind.LINE : Phrase.Kind.PART);
  }

  private static boolean isFull(StringBuilder part, int last) {
    return part.length() >= PART
        && (last == ' ' || last == ',' || last == ';' || part.length() >= 2 * PART);
  }

  private void splitAtMarks(Phrase phrase) {
    String line = phrase.text();
    int done = 0;
    if (line.indexOf('<') >= 0 || line.indexOf('`') >= 0) {
      for (Matcher mark = MARK.matcher(line); mark.find(); done = mark.end()) {
        add(new Phrase(phrase.line(), line.substring(done, mark.start()), Phrase.Kind.LINE));
        countPiece();
        obey(mark.group().toLowerCase(Locale.ROOT).replace("thinking", "think"));
      }
    }
    add(new Phrase(phrase.line(), line.substring(done), phrase.kind()));
  }

  private void obey(String mark) {
    if (thinking) {
      thinking = !mark.equals("</think>");
      return;
    }
    switch (mark) {
      case "<think>" -> thinking = true;
      case "</think>" -> {
        whole = new Document(given, this::countPiece);
        tagged = null;
        lastTagged = null;
      }
      case "<answer>" -> tagged = new Document(given, this::countPiece);
      case "</answer>" -> {
        lastTagged = tagged == null ? lastTagged : tagged;
        tagged = null;
      }
      default -> forEachDocument(Document::toggleFence);
    }
  }

  private void add(Phrase phrase) {
    if (!thinking) {
      forEachDocument(document -> document.add(phrase));
    }
  }

  /** Tagged text belongs to the whole as well, since its tag may never close. */
  private void forEachDocument(Consumer<Document> action) {
    if (lastTagged == null) {
      action.accept(whole);
    }
    if (tagged != null) {
      action.accept(tagged);
    }
  }

  private void countPiece() {
    Limits.requirePieces(++pieces, text.line());
  }
}
