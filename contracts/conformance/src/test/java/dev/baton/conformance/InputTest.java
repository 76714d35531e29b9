package dev.baton.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Telling a program that waits for input from one that does not. */
class InputTest extends OnEveryBackend {

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            read -p 'Continue? [y/N] '                                       | confirmation | Continue? [y/N]
            read -t 3 -p 'Name: '                                            | input        | Name:
            read -n1 -p 'Press any key'                                      | confirmation | Press any key
            read -sp 'Say it: '                                              | credential   | Say it:
            read -p 'API token: '                                            | credential   | API token:
            echo 'Your name?'; read                                          | input        | Your name?
            cat                                                              | input        | ``
            select x in a b; do break; done                                  | choice       | #?
            touch f; rm -i f                                                 | confirmation | rm: remove regular empty file 'f'?
            python3 -c 'import getpass; getpass.getpass()'                   | credential   | Password:
            python3 -q                                                       | input        | >>>
            node                                                             | input        | >
            node -e 'process.stdout.write("Name: "); process.stdin.resume()' | input        | Name:
            gdb -q                                                           | input        | (gdb)
            sqlite3                                                          | input        | sqlite>
            seq 99 > f; less f                                               | pager        | f
            script -qc "read -p 'Go on? (y/n) ' a" /dev/null                 | confirmation | Go on? (y/n)
            """)
    void reportsAPromptWithItsKindAndText(String command, String kind, String text) {
        Needs.programs(baton, "python3", "node", "gdb", "sqlite3", "less", "script");
        Result result = baton.prompt(command).exited(124);
        assertThat(List.of(result.text("prompt/kind"), result.text("prompt/text")))
                .containsExactly(kind, text);
        assertThat(result.is("prompt/sensitive")).isEqualTo(kind.equals("credential"));
        assertThat(baton.json("wait", "work", "--until", "input").exited(0).text("prompt/id"))
                .isEqualTo(result.text("prompt/id"));
        assertThat(baton.status().in("waiting").text("prompt/id")).isEqualTo(result.text("prompt/id"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "printf 'Continue? [y/N] '; sleep 1",
                "printf 'Password: '; stty -echo; sleep 1; stty echo",
                "printf '>>> '; sleep 1 | cat",
                "python3 -c 'import sys, threading, time; threading.Thread(target=sys.stdin.read, daemon=True).start(); print(\"Step 1: \", end=\"\", flush=True); time.sleep(1)'",
                "python3 -c 'import sys, threading; threading.Thread(target=sys.stdin.read, daemon=True).start(); print(\"> Task :compile\"); threading.Event().wait(1)'",
                "python3 -c 'import select; print(\"Encoding: \", end=\"\", flush=True); [select.select([0], [], [], 0.1) for _ in range(10)]'",
                "node -e 'process.stdin.resume(); process.stdout.write(\"Continue? [y/N] \"); setTimeout(process.exit, 1000)'",
                "script -qc 'echo building; sleep 1' /dev/null",
                "script -qc 'printf \"[=====>    ] 50%% \"; sleep 1' /dev/null"
            })
    void doesNotTakeWorkForAPrompt(String command) {
        Needs.programs(baton, "python3", "node", "script");
        baton.json("run", "work", "--open", "--", command).in("done");
    }

    @Test
    void pointsACredentialPromptToHandoffAndStoresNoAnswer() {
        assertThat(baton.prompt("read -sp 'Password: ' a; read -ep 'Token: ' b; echo ${#a} ${#b}")
                        .text("prompt/hint"))
                .contains("baton handoff work --secret");
        baton.json("send", "work", "hunter2", "--enter", "--key", "k").in("waiting");
        assertThat(baton.send("hunter22").in("done").output()).endsWith("7 8\n");
        assertThat(baton.filesContaining("hunter2")).isEmpty();
    }

    @Test
    void waitsForEachCondition() {
        baton.prompt("read; echo working; " + RunTest.GATE);
        baton.json("wait", "work").in("waiting").exited(124);
        baton.json("wait", "work", "--until", "done", "--timeout", "200ms")
                .in("waiting")
                .exited(124);
        baton.json("send", "work", "--enter", "--timeout", "0");
        assertThat(baton.json("wait", "work", "--until", "idle")
                        .in("running")
                        .exited(0)
                        .text("reason"))
                .isEqualTo("quiet");
        baton.write("go", "");
        baton.json("wait", "work", "--until", "done").in("done").exited(0);
        Pending exit = baton.startJson("wait", "work", "--until", "exit");
        baton.run("true");
        baton.run("exit 6");
        exit.result().in("exited").exited(6);
    }

    @Test
    void neverMatchesEchoedInput() {
        Needs.programs(baton, "python3");
        baton.prompt("python3 -q");
        baton.json(
                "send",
                "work",
                "import os, time; _ = os.system('" + RunTest.GATE + "')",
                "--enter",
                "--timeout",
                "200ms");
        baton.json("send", "work", "time.sleep(0.3); print('MARK' * 2)", "--enter", "--timeout", "0");
        baton.write("go", "");
        assertThat(baton.json("wait", "work", "--text", "MARK").exited(0).output())
                .contains("MARKMARK");
    }

    @Test
    void streamsEvents() {
        Pending stream = baton.start("events");
        Eventually.holds(
                () -> baton.call("open").status() == 0 && !stream.outputSoFar().isEmpty());
        baton.json("run", "work", "--open", "--timeout", "0", "--", RunTest.GATE + "; read -p 'Go? [y/N] '; (exit 3)");
        baton.write("go", "");
        Eventually.holds(() -> stream.outputSoFar().contains("waiting"));
        baton.send("y");
        baton.call("handoff", "work", "--reason", "help");
        baton.call("handoff", "work", "--cancel");
        baton.call("close", "work");
        Eventually.holds(() -> stream.outputSoFar().contains("closed"));

        List<JsonNode> events = stream.outputSoFar()
                .lines()
                .map(new JsonMapper()::readTree)
                .filter(event -> event.get("name").asString().equals("work"))
                .toList();
        events.forEach(event -> Schemas.check("events", event));
        assertThat(events)
                .map(event -> event.get("type").asString())
                .containsExactly("opened", "running", "waiting", "done", "requested", "returned", "closed");
        assertThat(events.get(3).get("exit_code").asInt()).isEqualTo(3);
    }
}
