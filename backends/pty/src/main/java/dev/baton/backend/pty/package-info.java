/** The daemon's side of terminals that a host process holds. */
@NullMarked
package dev.baton.backend.pty;

import org.jspecify.annotations.NullMarked;
