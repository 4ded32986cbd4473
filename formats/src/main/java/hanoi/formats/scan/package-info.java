/** Turns bytes into characters, words and lines, in bounded memory. */
package hanoi.formats.scan;
