package hanoi.formats.template;

import org.jspecify.annotations.Nullable;

/** The line before a case, if any, the line for a move, and the line after. */
public record Templates(@Nullable Template before, Template line, @Nullable Template after) {}
