/** How a command gets into a live shell, and how the shell says that it has ended. */
@NullMarked
package dev.baton.shell;

import org.jspecify.annotations.NullMarked;
