/** A class per command, with its own flags and examples, and the helpers that only commands use. */
package hanoi.cli.command;
