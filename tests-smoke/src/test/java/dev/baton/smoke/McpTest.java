package dev.baton.smoke;

import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.conformance.Baton;
import dev.baton.conformance.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class McpTest {
    @RegisterExtension
    final Baton baton = new Baton();

    @Test
    void servesTheOfficialClient() {
        Agents.need();
        Result result = baton.through(
                        "node", Agents.FOLDER.resolve("target/client.js").toString(), Baton.LAUNCHER.toString())
                .call();

        assertThat(result.status()).as(result.out() + result.err()).isZero();
        assertThat(result.out()).contains("pass 7");
    }

    @Test
    void goesOnAfterALineThatIsNoMessageAndPrintsNothingElse() {
        baton.write("requests", """
            {"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"t","version":"1"}}}
            {"jsonrpc":"2.0","method":"notifications/initialized"}\r

            {not json
            {"jsonrpc":"2.0","id":2,"method":"tools/call","params":{"name":"take","arguments":{"name":"work"}}}
            {"jsonrpc":"2.0","id":3,"method":"tools/call","params":{"name":"run","arguments":{"name":"work","open":true,"command":"echo hi"}}}
            """);
        Result result = baton.shell("\"$0\" mcp < requests").exited(0);

        assertThat(result.out().lines()).hasSize(4).allMatch(line -> line.startsWith("{\"jsonrpc\""));
        assertThat(result.out())
                .contains("\"protocolVersion\":\"2025-06-18\"", "-32700", "\"id\":2,\"error\"", "\"output\":\"hi\\n\"");
    }
}
