/** The move writers, with their line table, blocks and buffer. */
package hanoi.formats.write;
