package dev.baton.smoke;

import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.conformance.Baton;
import dev.baton.conformance.Result;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.testcontainers.containers.BindMode;
import org.testcontainers.containers.Container;
import org.testcontainers.containers.GenericContainer;

/** The built product on a bare system, as a user with no rights. scripts/test-containers makes the images. */
class ContainerTest {
    @ParameterizedTest
    @CsvSource({"bare, pty", "tmux, tmux"})
    void keepsAShellForAnOrdinaryUser(String image, String backend) throws Exception {
        String jdk =
                Baton.CHECKOUT.resolve("target/dist/current/jdk").toRealPath().toString();
        try (GenericContainer<?> container = new GenericContainer<>("localhost/baton-test:" + image)) {
            container
                    .withImagePullPolicy(_ -> false)
                    .withNetworkMode("none")
                    .withFileSystemBind(Baton.CHECKOUT.toString(), "/opt/baton", BindMode.READ_ONLY)
                    .withFileSystemBind(jdk, jdk, BindMode.READ_ONLY)
                    .withEnv(Map.of("HOME", "/home/visitor", "PATH", "/opt/baton/bin:/usr/bin:/bin"))
                    .withCreateContainerCmdModifier(create -> create.withUser("visitor"))
                    .withWorkingDirectory("/home/visitor")
                    .withCommand("sleep", "600")
                    .start();

            assertThat(in(container, "baton doctor").exited(0).out()).contains("new terminals use " + backend);
            Result first = in(container, "baton run work --open -- 'cd /tmp && export A=1'")
                    .exited(0);
            assertThat(first.err().contains("fell back to the pty backend")).isEqualTo(backend.equals("pty"));
            Result status = in(container, "baton status work --json");
            assertThat(status.text("backend")).isEqualTo(backend);

            in(
                            container,
                            "kill -9 "
                                    + in(container, "baton daemon status --json")
                                            .number("pid"))
                    .exited(0);
            in(container, "baton run work --json -- 'echo \"$PWD $A $(whoami)\"; false'")
                    .gave(1, "/tmp 1 visitor\n");
            assertThat(in(container, "baton run work --json -- \"read -sp 'Password: '\"")
                            .text("prompt/kind"))
                    .isEqualTo("credential");

            in(container, "baton close work && baton daemon stop").exited(0);
            assertThat(in(container, "find ~/.local/state/baton ! -type l -perm /077; ls -A /tmp")
                            .out())
                    .isEmpty();
        }
    }

    private static Result in(GenericContainer<?> container, String script) throws Exception {
        Container.ExecResult result = container.execInContainer("bash", "-c", script);
        return new Result(result.getExitCode(), result.getStdout(), result.getStderr());
    }
}
