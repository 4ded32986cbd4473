/** The Tower of Hanoi as text: judge input, printers and the checker. */
module hanoi.formats {
  requires transitive hanoi.core;
  requires com.fasterxml.jackson.core;
  requires org.apache.commons.lang3;

  exports hanoi.formats;
}
