package hanoi.formats.scan;

import hanoi.formats.words.Words;
import java.io.IOException;
import java.io.Reader;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.function.FailableIntSupplier;
import tools.jackson.core.JacksonException;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.exc.StreamConstraintsException;

/** Feeds a JSON parser up to one closing mark at a time, so it takes nothing after its value. */
public final class JsonText extends Reader {
  private static final int MAX_REASON = 120;

  private final FailableIntSupplier<IOException> source;
  private final char closer;

  /** The source gives {@link TextInput#END} where the value must end. */
  public JsonText(FailableIntSupplier<IOException> source, char closer) {
    this.source = source;
    this.closer = closer;
  }

  /** Why the parser gave up, without its advice to programmers. */
  public static String reason(JacksonException e) throws IOException {
    if (e instanceof JacksonIOException failed) {
      throw failed.getCause();
    }
    String gist = e.getOriginalMessage().split(":| \\(for| \\(start|, from `", 2)[0];
    return e instanceof StreamConstraintsException
        ? "too large: " + gist + ")"
        : "bad JSON: " + Words.escape(StringUtils.abbreviate(gist, MAX_REASON));
  }

  @Override
  public int read(char[] into, int offset, int length) throws IOException {
    int count = 0;
    for (int c = 0; count < length && c != closer && c != '\n'; ) {
      c = source.getAsInt();
      if (c == TextInput.END) {
        return count == 0 ? TextInput.END : count;
      }
      into[offset + count++] = (char) c;
    }
    return count;
  }

  @Override
  public void close() {
    // More text follows.
  }
}
