/** The command line: flags, files, pipes and exit codes, with one small class per command. */
package hanoi.cli;
