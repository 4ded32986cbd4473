/** Loads somebody's own solver, and watches it; no part of the promised API. */
package hanoi.core.plugin;
