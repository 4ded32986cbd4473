/** Compiles, loads and watches somebody's own solver; no part of the promised API. */
package hanoi.core.plugin;
