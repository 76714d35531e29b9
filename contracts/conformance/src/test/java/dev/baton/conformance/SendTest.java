package dev.baton.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SendTest extends OnEveryBackend {
    /** Prints the bytes of each read, after asking for bracketed paste and application cursor keys. */
    private static final String RAW_READER =
            "python3 -c 'import os, tty; tty.setraw(0); print(\"\\033[?2004h\\033[?1h\", end=\"\", flush=True)\n"
                    + "while True: print(os.read(0, 99999), end=\"\\r\\n\", flush=True)'";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            python3 -q | import time; time.sleep(0.7); 6 * 7 | 42      | >>>
            node       | 6 * 7                               | 42      | >
            gdb -q     | print 6 * 7                         | $1 = 42 | (gdb)
            sqlite3    | select 6 * 7;                       | 42      | sqlite>
            """)
    void takesOneCallPerReplStep(String repl, String line, String answer, String prompt) {
        Needs.programs(baton, repl.split(" ", -1)[0]);
        baton.prompt(repl);
        assertThat(baton.send(line).in("waiting").exited(0).output())
                .endsWith(line + "\n" + answer + "\n" + prompt + " ");
        baton.json("send", "work", "--keys", "C-d").in("done");
        baton.run("echo back").gave(0, "back\n");
    }

    @Test
    void neverReturnsBeforeTheAnswer() {
        Needs.programs(baton, "python3");
        baton.prompt("python3 -q");
        for (int i = 0; i < 200; i++) {
            assertThat(baton.call("send", "work", i + " * 2", "--enter").out())
                    .isEqualTo(i + " * 2\n" + i * 2 + "\n>>> ");
        }
        assertThat(baton.send("for i in range(2):\n    x = i + 1\n    print(x)\n")
                        .output())
                .endsWith("1\n2\n>>> ");
        String line = "len('" + "x".repeat(300) + "')";
        baton.send(line).gave(0, line + "\n300\n>>> ");
    }

    @Test
    void editsAFileInVim() {
        Needs.programs(baton, "vim");
        baton.prompt("vim -u NONE -N -n note");
        Result typed = baton.json("send", "work", "ihello", "--keys", "Escape")
                .in("waiting")
                .gave(0, "");
        assertThat(typed.text("screen")).startsWith("hello\n~");
        assertThat(baton.send(":wq").in("done").output()).doesNotContain("~");
        assertThat(baton.project().resolve("note")).hasContent("hello\n");
    }

    @Test
    void pagesThroughLess() {
        Needs.programs(baton, "less");
        baton.prompt("seq 500 > f; less f");
        assertThat(baton.json("send", "work", "--keys", "Down,Down").text("screen"))
                .startsWith("3\n");
        assertThat(baton.json("send", "work", "G").text("prompt/text")).isEqualTo("(END)");
        baton.json("send", "work", "q").in("done");
    }

    @Test
    void answersGitAndSshKeygen() {
        Needs.programs(baton, "git", "ssh-keygen");
        baton.run("git init -q && echo a > f && git add f && echo b > f");
        assertThat(baton.prompt("git add -p").text("prompt/kind")).isEqualTo("confirmation");
        baton.send("y").in("done");
        baton.run("git show :f").gave(0, "b\n");

        assertThat(baton.prompt("ssh-keygen -q -t ed25519 -f key").text("prompt/kind"))
                .isEqualTo("credential");
        assertThat(baton.send("correct horse").text("prompt/text")).contains("again");
        assertThat(baton.send("correct horse").in("done").number("exit_code")).isZero();
        baton.run("ssh-keygen -y -P 'correct horse' -f key >/dev/null").gave(0, "");
    }

    @Test
    void writesExactBytesWhileAPersonScrolls() {
        Needs.programs(baton, "python3");
        baton.prompt("seq -f line%g 100; " + RAW_READER);
        try (Person person = Person.attachedTo(baton, "work")) {
            person.types("\033[<64;5;5M".repeat(4)).sees("line55");
            baton.json("send", "work", "--keys", "Up,C-c,M-x,F5,Comma,é", "--", "-x #{pid} $HOME ~;")
                    .gave(0, "b'\\x1b[200~-x #{pid} $HOME ~;\\x1b[201~\\x1bOA\\x03\\x1bx\\x1b[15~,\\xc3\\xa9'\n");
            // They are still where they had scrolled to.
            person.types("\033[<64;5;5M".repeat(2)).sees("line40");
        }
    }

    @Test
    void showsALineEditorsEchoOnce() {
        Needs.programs(baton, "gdb");
        baton.call("open", "work");
        baton.send("echo hi").gave(0, "echo hi\nhi\n");
        baton.prompt("gdb -q");
        baton.send("print 1+1").gave(0, "print 1+1\n$1 = 2\n(gdb) ");
    }

    @Test
    void deliversALongLineWholeOrNotAtAll() {
        baton.prompt("wc -c");
        baton.send("x".repeat(4096)).rejected("4096 bytes");
        baton.json("send", "work", "x".repeat(4000));
        baton.send("x".repeat(100)).rejected("4100 bytes");
        baton.send("x".repeat(95));
        baton.json("send", "work", ("y".repeat(999) + "\n").repeat(100));
        assertThat(baton.json("send", "work", "--keys", "C-d").output()).isEqualTo("104096\n");

        baton.prompt("stty -icanon -echo; head -c 100000 | wc -c; stty sane");
        baton.json("send", "work", "z".repeat(100_000)).gave(0, "100000\n");
    }

    @Test
    void refusesAScreenThatHasChanged() {
        baton.prompt("read -p 'First? ' a; read -p 'Second? ' b; echo $a$b");
        String hash = baton.json("snapshot", "work").text("hash");
        baton.json("send", "work", "1", "--enter", "--if-screen", hash).in("waiting");
        baton.json("send", "work", "wrong", "--enter", "--if-screen", hash).failed("screen_changed", 122);
        baton.send("2").gave(0, "2\n12\n");
    }

    @Test
    void sendsARepeatedKeyOnce() {
        baton.prompt("cat");
        for (int i = 0; i < 2; i++) {
            baton.json("send", "work", "once", "--enter", "--key", "k").gave(0, "once\nonce\n");
        }
        baton.json("send", "work", "other", "--key", "k").rejected("already used");
        baton.json("read", "work", "--since", "0").gave(0, "once\nonce\n");
    }

    @Test
    void interruptsACommand() {
        baton.json(
                "run",
                "work",
                "--open",
                "--text",
                "started",
                "--",
                "echo 'PROMPT_COMMAND=:' > rc; . ./rc; echo started; sleep 600; echo after");
        assertThat(baton.json("send", "work", "--keys", "C-c").in("done").number("exit_code"))
                .isEqualTo(130);
        baton.run("echo $?").gave(0, "130\n");
    }

    @Test
    void keepsRunAwayFromWhatWasStartedByTyping() {
        baton.call("open", "work");
        baton.send("cat").in("waiting");
        baton.run("echo no").failed("busy", 122);
        baton.json("send", "work", "--keys", "C-d").in("done");
        baton.send("echo 'unfinished").in("waiting");
        baton.run("echo no").failed("busy", 122);
        baton.json("send", "work", "--keys", "C-c").in("done");
        assertThat(baton.send("(exit 4)").in("done").number("exit_code")).isEqualTo(4);
        baton.json("send", "work", "touch half").in("done");
        baton.run("ls").gave(0, "");
    }

    @Test
    @Tag("counted")
    void keepsParallelSendsApart() {
        int count = rounds(5, 20);
        IntStream.range(0, count).forEach(i -> baton.call("open", "t" + i, "--", "cat"));
        List<Pending> sends = IntStream.range(0, count)
                .mapToObj(i -> baton.startJson("send", "t" + i, "for " + i, "--enter"))
                .toList();
        IntStream.range(0, count).forEach(i -> sends.get(i).result().gave(0, ("for " + i + "\n").repeat(2)));
    }
}
