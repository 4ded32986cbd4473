/**
 * Reading text, templates and folding. Of all this, only the plain values that the library takes
 * and gives are meant for its users: {@code Output}, {@code Hint} and {@code BadInputException}.
 */
package hanoi.formats.text;
