/** What must outlive the daemon, in SQLite. It holds no environment, command or terminal text. */
@NullMarked
package dev.baton.store;

import org.jspecify.annotations.NullMarked;
