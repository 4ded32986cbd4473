/** Rows of JSON as evaluation tools save them; no part of the promised API. */
package hanoi.formats.rows;
