package hanoi.formats;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.function.UnaryOperator;

/** The ways in which editors, shells and web pages hand over the same text. */
enum Saved {
  CLEAN(text -> text),
  BYTE_ORDER_MARK(text -> "\ufeff" + text),
  CRLF(text -> text.replace("\n", "\r\n")),
  CR(text -> text.replace("\n", "\r")),
  NO_FINAL_NEWLINE(String::stripTrailing),
  CTRL_Z(text -> text + "\u001a\r\n"),
  CTRL_Z_ON_THE_LAST_LINE(text -> text.stripTrailing() + "\u001a"),
  TABS(text -> text.replace(' ', '\t')),
  BLANK_LINES(text -> "\n" + text.replace("\n", " \n\n")),
  NO_BREAK_SPACES(text -> text.replace(' ', '\u00a0')),
  FULL_WIDTH(
      text -> text.replace(' ', '\u3000').replace('1', '１').replace('3', '３').replace(',', '，')),
  ZERO_WIDTH_SPACES(text -> text.replace("\n", "\u200b\n")),
  POWERSHELL(text -> "\ufeff" + text.replace("\n", "\r\n"), UTF_16LE),
  UTF_16_BIG_ENDIAN(text -> "\ufeff" + text, UTF_16BE);

  private final UnaryOperator<String> change;
  private final Charset charset;

  Saved(UnaryOperator<String> change) {
    this(change, UTF_8);
  }

  Saved(UnaryOperator<String> change, Charset charset) {
    this.change = change;
    this.charset = charset;
  }

  /** The text saved this way, arriving all at once and arriving byte by byte. */
  List<InputStream> streams(String text) {
    byte[] bytes = change.apply(text).getBytes(charset);
    return List.of(new ByteArrayInputStream(bytes), Texts.trickle(bytes));
  }
}
