/** The process that holds one terminal, and the client that attaches a person to it. */
@NullMarked
package dev.baton.backend.pty.host;

import org.jspecify.annotations.NullMarked;
