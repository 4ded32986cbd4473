package hanoi.formats.rows;

import hanoi.formats.scan.BadLine;
import hanoi.formats.scan.JsonText;
import hanoi.formats.scan.TextInput;
import hanoi.formats.text.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Finds the rows of a file. Each has a parser of its own, which bounds its size, and keeps a bad
 * line from affecting the next.
 */
public final class RowReader {
  /**
   * The limits on one row. Twenty disks fit as text, and a row of either size fits a heap of 256
   * MB.
   */
  private static final StreamReadConstraints LIMITS =
      StreamReadConstraints.builder()
          .maxDocumentLength(35_000_000)
          .maxTokenCount(2_000_000)
          .maxStringLength(Integer.MAX_VALUE)
          .build();

  private static final JsonMapper JSON =
      JsonMapper.builder(JsonFactory.builder().streamReadConstraints(LIMITS).build())
          // Python writes NaN for a missing value.
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .disable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  private static final String NOT_JSON =
      "it is not JSON: expected JSON Lines, an array of rows or one row; convert CSV, and unpack gzip, first";

  /** The most characters of titles that may stand above the first row. */
  private static final int HEAD = 8000;

  private static final Pattern ROW = Pattern.compile("[\\r\\n]\\s*+\\{\\s*+[\"}]");

  private final TextInput text;
  private boolean inArray;
  private boolean inLines;
  private long place;
  private long number;

  public RowReader(InputStream in) {
    text = new TextInput(in);
  }

  /** The line on which the current row begins or, in an array, its place there. */
  public long number() {
    return number;
  }

  /**
   * The next row, or null after the last.
   *
   * @throws BadLine at anything else, which is then skipped
   * @throws OutOfMemoryError at a row that does not fit the heap, which is skipped too
   * @throws BadInputException if the file is no JSON at all, or has no row
   */
  public @Nullable JsonNode next() throws IOException {
    boolean first = number == 0;
    BadInputException.require(!first || !text.ahead(2).contains("\0"), TextInput.ZERO_BYTE);
    int c = skipToRow();
    number = inArray ? ++place : text.line();
    if (c == '{') {
      inLines |= !inArray;
      return parse();
    } else if (c == TextInput.END && !inArray) {
      BadInputException.require(!first, "expected a row, but the input has none");
      return null;
    }
    BadInputException.require(!first || inArray || ROW.matcher(text.ahead(HEAD)).find(), NOT_JSON);
    skipTo(inArray ? "{]" : "\n");
    inArray &= c != TextInput.END;
    throw new BadLine(
        number, c == TextInput.END ? "the array of rows breaks off" : "a row is one JSON object");
  }

  /** Skips spaces, and the brackets and commas of an array. No array may begin among JSON Lines. */
  private int skipToRow() throws IOException {
    for (int c = text.peekRaw(); ; c = text.peekRaw()) {
      boolean opens =
          c == '[' && !inArray && !inLines && StringUtils.containsOnly(text.ahead(2), "[{] \t\r\n");
      if (!opens && !TextInput.isBlank(c) && c != ',' && c != ']') {
        return c;
      }
      inArray = opens || (inArray && c != ']');
      text.readRaw();
    }
  }

  private void skipTo(String marks) throws IOException {
    while (text.peekRaw() != TextInput.END && marks.indexOf(text.peekRaw()) < 0) {
      text.readRaw();
    }
  }

  private JsonNode parse() throws IOException {
    boolean spread = inArray || StringUtils.containsAny(text.ahead(2), "\r\n");
    RowText row = new RowText(text, spread);
    try {
      return JSON.readTree(new JsonText(row::read, '}'));
    } catch (OutOfMemoryError full) {
      row.skipRest();
      throw full;
    } catch (StreamConstraintsException e) {
      row.skipRest();
      throw new BadLine(number, JsonText.reason(e));
    } catch (JacksonException e) {
      String reason = JsonText.reason(e) + (spread ? "; any rows after it are lost" : "");
      if (spread || !text.atLineStart()) {
        skipTo(spread ? "" : "\n");
      }
      inArray = false;
      throw new BadLine(number, reason);
    }
  }
}
