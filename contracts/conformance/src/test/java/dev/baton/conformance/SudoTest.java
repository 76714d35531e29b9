package dev.baton.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The real sudo, for a user who exists only in a throwaway copy of the system's files. Baton runs as that user. */
class SudoTest extends OnEveryBackend {
    /** In a mount namespace of its own, so the machine's accounts and sudo's records stay as they are. */
    private static final String TREE = """
            cp -a /etc ../etc && mount --bind ../etc /etc
            for folder in /run /var/log /var/lib/sudo /mnt; do mount -t tmpfs none $folder; done
            mount --rbind "$CHECKOUT" /mnt
            useradd --uid 54321 --no-create-home --no-log-init visitor && echo visitor:hunter2 | chpasswd
            printf 'Defaults !lecture, !fqdn\\nvisitor ALL=(ALL) ALL\\n' > /etc/sudoers
            echo "127.0.0.1 $(hostname)" >> /etc/hosts
            chown 54321 .. . ../user
            echo ready; exec sleep 600
            """;

    private Baton root;

    @BeforeEach
    void enterTheTree() {
        root = baton;
        Needs.programs(root, "sudo", "setpriv", "nsenter");
        Needs.that(root.shell("unshare -m true").status() == 0, "only root can make the throwaway tree");
        Pending tree = root.with("CHECKOUT", Baton.CHECKOUT.toString())
                .through("unshare", "-m", "bash", "-ec", TREE)
                .start();
        Eventually.holds(() -> !tree.outputSoFar().isEmpty() || !tree.process().isAlive());
        assertThat(tree.outputSoFar()).isEqualTo("ready\n");
        baton = root.with(
                        "PATH",
                        Optional.ofNullable(System.getenv("BATON_TEST_PATH"))
                                        .map(first -> first + ":")
                                        .orElse("") + "/usr/bin:/bin")
                .through(
                        "nsenter",
                        "-t",
                        Long.toString(tree.process().pid()),
                        "-m",
                        "-w",
                        "setpriv",
                        "--reuid=visitor",
                        "--regid=visitor",
                        "--clear-groups",
                        "/mnt/bin/baton");
    }

    /** The tree ends first, and its way in with it. */
    @AfterEach
    void leaveTheTree() {
        baton = root;
    }

    @Test
    void aTypedPasswordLeavesTheAgentTheLogAndNoTicket() {
        Result asked = baton.prompt("sudo id -u && sudo -n echo still root");
        assertThat(List.of(asked.text("prompt/kind"), asked.text("prompt/evidence")))
                .containsExactly("credential", "tty");
        baton.call("handoff", "work", "--secret", "--reason", "sudo").exited(0);
        try (Person person = Person.attachedTo(baton, "work")) {
            person.types("hunter2\r");
            String log = baton.json("wait", "work", "--until", "handback").output()
                    + baton.json("wait", "work").exited(0).output();
            assertThat(log).endsWith("0\nstill root\n");
        }
        assertThat(baton.run("sudo -n true").exited(1).output()).contains("password is required");
        assertThat(root.filesContaining("hunter2")).isEmpty();
    }

    @Test
    void aPersonsOwnSudoLeavesNoTicket() {
        baton.call("open", "work").exited(0);
        try (Person person = Person.attachedTo(baton, "work")) {
            person.types("sudo echo root$((1 + 1))\r")
                    .sees("password for")
                    .types("hunter2\r")
                    .sees("root2")
                    .types(Person.HAND_BACK);
            baton.json("wait", "work", "--until", "handback").in("done");
        }
        assertThat(baton.run("sudo -n true").exited(1).output()).contains("password is required");
    }
}
