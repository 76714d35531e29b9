/**
 * Terminals: their lifecycle, their owner, and every operation on them. {@link dev.baton.terminal.Terminals} is the
 * way in.
 */
@NullMarked
package dev.baton.terminal;

import org.jspecify.annotations.NullMarked;
