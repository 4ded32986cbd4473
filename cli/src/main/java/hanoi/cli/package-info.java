/**
 * The command line: a table of flags, and a class per command. Begin with {@link hanoi.cli.Main}.
 */
package hanoi.cli;
