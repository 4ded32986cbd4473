/**
 * Flags with types. Begin with {@link hanoi.cli.args.Flag}: the parser, the help and the completion
 * all come from its constants.
 */
package hanoi.cli.args;
