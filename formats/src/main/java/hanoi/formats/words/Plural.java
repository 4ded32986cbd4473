package hanoi.formats.words;

/** A number with its noun. */
public final class Plural {
  private Plural() {}

  /** A number and its noun, as in "1 move" and "7 moves". */
  public static String of(Number number, String noun) {
    String digits = number.toString();
    return digits + " " + noun + (digits.equals("1") ? "" : "s");
  }
}
