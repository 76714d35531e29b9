"""Puts a Python peer behind the two tool calls that the benchmark makes: pexpect|openhands"""

import json
import os
import sys

TIMEOUT = 10


class Pexpect:
    """Its own wrapper for bash, with a second command for the status."""

    def __init__(self, folder):
        from pexpect import replwrap

        os.chdir(folder)
        self.shell = replwrap.bash()

    def run(self, command):
        output = self.shell.run_command(command, timeout=TIMEOUT)
        return output.replace("\r\n", "\n"), int(self.shell.run_command("echo $?", timeout=TIMEOUT))

    def close(self):
        self.shell.child.close(force=True)


class OpenHands:
    def __init__(self, folder):
        from openhands.tools.terminal.terminal import create_terminal_session

        self.session = create_terminal_session(folder, terminal_type="tmux")
        self.session.initialize()

    def run(self, command):
        from openhands.tools.terminal import TerminalAction

        seen = self.session.execute(TerminalAction(command=command, timeout=TIMEOUT))
        return seen.text, seen.metadata.exit_code

    def close(self):
        self.session.close()


def main():
    answers, sys.stdout = sys.stdout, sys.stderr
    peer = None
    for line in sys.stdin:
        request = json.loads(line)
        if "id" not in request:
            continue
        arguments = request["params"].get("arguments", {})
        result = {}
        try:
            if "cwd" in arguments:
                peer = {"pexpect": Pexpect, "openhands": OpenHands}[sys.argv[1]](arguments["cwd"])
            elif "command" in arguments:
                result = dict(zip(("output", "exit_code"), peer.run(arguments["command"]), strict=True))
            elif peer:
                peer.close()
        except Exception as failure:  # noqa: BLE001 - A peer that fails has got the case wrong.
            result = {"output": repr(failure)}
        print(json.dumps({"id": request["id"], "result": {"structuredContent": result}}), file=answers, flush=True)


main()
