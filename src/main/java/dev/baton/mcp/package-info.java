/** The MCP server: tools that translate to the commands of the same names. */
@NullMarked
package dev.baton.mcp;

import org.jspecify.annotations.NullMarked;
