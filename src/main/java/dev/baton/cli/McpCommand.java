package dev.baton.cli;

import picocli.CommandLine.Command;

@Command(
        customSynopsis = "baton mcp",
        description = {
            "Serve the agent's commands as MCP tools, on standard input and output.",
            "An agent CLI starts it; baton install sets that up.%n"
        },
        footer = {"%nExample:", "  claude mcp add baton -- baton mcp"})
final class McpCommand extends Action {
    @Override
    int perform(Call call) {
        call.console().exec(call.host().mcpServer(call.console()));
        return 0;
    }
}
