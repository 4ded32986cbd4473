/** The command line. {@link hanoi.cli.Main} finds a command in the list of them, and runs it. */
package hanoi.cli;
