/** The Tower of Hanoi as text: judge input, printers and the checker. */
module hanoi.formats {
  requires transitive hanoi.core;
  requires org.apache.commons.lang3;
  requires tools.jackson.databind;

  exports hanoi.formats;
  exports hanoi.formats.text;
}
