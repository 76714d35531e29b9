/** The process behind {@code bin/baton}: how it starts, is reached and ends, and what it is wired from. */
@NullMarked
package dev.baton.daemon;

import org.jspecify.annotations.NullMarked;
