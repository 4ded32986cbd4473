/** How people's words are compared, counted and quoted back, and what they call the pegs. */
package hanoi.formats.words;
