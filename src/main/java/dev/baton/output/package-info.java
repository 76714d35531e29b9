/** A terminal's byte stream: the log that holds it, the marks in it, and the text that a person would read in it. */
@NullMarked
package dev.baton.output;

import org.jspecify.annotations.NullMarked;
