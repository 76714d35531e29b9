/** Whether a terminal's program waits for input, and what it asks. */
@NullMarked
package dev.baton.detect;

import org.jspecify.annotations.NullMarked;
