/** Where Baton keeps things, its limits, and how amounts are written. */
@NullMarked
package dev.baton.config;

import org.jspecify.annotations.NullMarked;
