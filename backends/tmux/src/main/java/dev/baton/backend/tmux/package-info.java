/** Terminals as sessions of a private tmux server, driven through one control-mode client. */
@NullMarked
package dev.baton.backend.tmux;

import org.jspecify.annotations.NullMarked;
