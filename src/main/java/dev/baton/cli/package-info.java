/** The command line: one class per command, each translating to an operation and printing its result. */
@NullMarked
package dev.baton.cli;

import org.jspecify.annotations.NullMarked;
