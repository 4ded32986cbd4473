/** The plain values that the library takes and gives: an output, a hint and a refusal. */
package hanoi.formats.text;
