/** Answers in a known wording, and the patterns that read them. */
package hanoi.formats.read;
