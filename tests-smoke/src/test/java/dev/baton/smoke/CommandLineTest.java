package dev.baton.smoke;

import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.conformance.Baton;
import dev.baton.conformance.Person;
import dev.baton.conformance.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class CommandLineTest {
    @RegisterExtension
    final Baton baton = new Baton();

    @Test
    void worksThroughLinksAndFromPath() {
        Result result = baton.shell(
                "mkdir 'a b' && ln -s \"$0\" first && ln -s ../first 'a b/baton' && PATH=\"$PWD/a b:$PATH\" && cd / && baton run w --open -- 'seq 300' | wc -l");
        assertThat(result).isEqualTo(new Result(0, "300\n", ""));
    }

    @Test
    void ignoresTheCallersShellSettings() {
        Baton caller = baton.with("BASH_ENV", baton.write("env.sh", "exit 9").toString())
                .with("BASH_FUNC_printf%%", "() { :; }")
                .with("TMOUT", "1")
                .with("IFS", "x")
                .with("POSIXLY_CORRECT", "1");
        caller.run("sleep 1.2; builtin echo fine").gave(0, "fine\n");
    }

    @Test
    void printsItsVersion() {
        assertThat(baton.call("--version").out())
                .isEqualTo("baton " + baton.json("--version").text("version") + "\n")
                .matches("baton \\d+\\.\\d+\\.\\d+\n");
    }

    @Test
    void explainsMistakes() {
        baton.json("frobnicate").rejected("no command 'frobnicate'");
        baton.json("status").rejected("NAME");
        baton.json("wait", "work", "--until", "ever").rejected("input, done, idle, exit, handback");
        assertThat(baton.call("run", "work", "ls").exited(2).err()).contains("go after --");
        assertThat(baton.call().exited(2).err()).contains("Commands:");
    }

    @Test
    void drawsTablesAndColourOnlyForAPerson() {
        String id = baton.json("open", "job", "--", "sleep", "600").text("id");
        assertThat(baton.call("list").out())
                .isEqualTo("job\t" + id + "\trunning\tagent\tsleep\t" + baton.project() + "\n");
        assertThat(Person.calls(baton, "list").out()).contains("\033[1mNAME", "\033[32mrunning");
        assertThat(Person.calls(baton.with("NO_COLOR", "1"), "list").out())
                .startsWith("NAME  ID            STATE    OWNER");
    }

    @Test
    void saysHowToGetAJdkWhereThereIsNone() {
        Result result = baton.with("FROM", Baton.CHECKOUT.toString())
                .shell("cp -a \"$FROM\"/{bin,libexec} . && sed -i 's/>= 25/>= 999/' libexec/jdk.sh && bin/baton list");
        assertThat(result.exited(125).err())
                .startsWith("baton: Baton needs a JDK 25")
                .contains("adoptium.net");
    }
}
