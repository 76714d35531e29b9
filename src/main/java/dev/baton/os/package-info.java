/** What Baton asks of the kernel about ttys and processes. Everything particular to Unix is here. */
@NullMarked
package dev.baton.os;

import org.jspecify.annotations.NullMarked;
