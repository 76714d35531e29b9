package dev.baton.smoke;

import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.conformance.Baton;
import dev.baton.conformance.Eventually;
import dev.baton.conformance.Needs;
import dev.baton.conformance.Pending;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;

/** A real sshd on loopback, with keys and a home of its own. */
final class Sshd {
    private static final String SET_UP = """
        mkdir -p ../ssh/home && cd ../ssh && for key in host user; do ssh-keygen -q -t ed25519 -N '' -f $key; done
        printf '%s\\n' "ListenAddress 127.0.0.1:$PORT" "HostKey $PWD/host" "AuthorizedKeysFile $PWD/user.pub" 'PidFile none' 'StrictModes no' \\
          'PermitUserRC no' 'PrintLastLog no' 'PrintMotd no' 'UsePAM yes' "SetEnv HOME=$PWD/home" \\
          'ForceCommand cd && exec ${SSH_ORIGINAL_COMMAND:-bash --norc}' > config
        exec unshare -m sh -c 'mount -t tmpfs none /run && mount -t tmpfs none /var/log && mkdir /run/sshd && exec /usr/sbin/sshd -D -e -f config 2>&1'
        """;

    /** The command that logs in. */
    final String login;

    Sshd(Baton baton) throws IOException {
        Needs.programs(baton, "ssh", "/usr/sbin/sshd");
        Needs.that(baton.shell("unshare -m true").status() == 0, "only root can give sshd a /run of its own");
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        Pending server = baton.with("PORT", Integer.toString(port)).startScript(SET_UP);
        Eventually.asserted(() -> assertThat(server.outputSoFar()).contains("listening"));
        login =
                "ssh -t -F none -o LogLevel=error -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null -o IdentitiesOnly=yes -i "
                        + baton.root().resolve("ssh/user") + " -p " + port + " 127.0.0.1";
    }
}
