/** Puts the skill and the MCP server into agent CLIs' settings. */
@NullMarked
package dev.baton.install;

import org.jspecify.annotations.NullMarked;
