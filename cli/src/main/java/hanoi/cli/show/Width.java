package hanoi.cli.show;

/** The room that text takes on a terminal. */
final class Width {

  private Width() {}

  /** The width of a text in columns: two for an East Asian letter, none for an accent. */
  static int of(String text) {
    return text.codePoints()
        .map(c -> Character.getType(c) == Character.NON_SPACING_MARK ? 0 : isWide(c) ? 2 : 1)
        .sum();
  }

  private static boolean isWide(int c) {
    return Character.isIdeographic(c) || (c >= 0x2e80 && c < 0xd7a4) || (c > 0xff00 && c <= 0xff60);
  }
}
