/** The move writers, with their line table, blocks and buffer; no part of the promised API. */
package hanoi.formats.write;
