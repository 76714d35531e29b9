/** A screen emulator: JLine's grid, behind a layer that corrects and speeds it. */
@NullMarked
package dev.baton.backend.pty.screen;

import org.jspecify.annotations.NullMarked;
