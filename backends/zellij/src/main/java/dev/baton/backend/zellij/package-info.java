/** Zellij: sessions and tabs that show a host's terminal, and panes of the user's own. */
@NullMarked
package dev.baton.backend.zellij;

import org.jspecify.annotations.NullMarked;
