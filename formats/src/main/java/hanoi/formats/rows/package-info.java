/** Finds the rows of a JSON file, and the model's reply in each. */
package hanoi.formats.rows;
