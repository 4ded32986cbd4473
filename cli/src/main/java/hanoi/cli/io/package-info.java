/** Streams, destinations, the native path and failures; no part of the promised API. */
package hanoi.cli.io;
