package dev.baton.cli;

import static java.util.Objects.requireNonNullElse;

import dev.baton.contract.BatonException;
import dev.baton.contract.Input;
import dev.baton.terminal.Address;
import dev.baton.terminal.KeyNames;
import dev.baton.terminal.Sending;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        customSynopsis = "baton send NAME [TEXT] [OPTION...] [-- TEXT...]",
        description = {
            "Type to a terminal's program, and return what it prints.",
            "Sends the text, then Enter, then the keys. Returns when the program waits again, ends or goes quiet."
                    + " Text that starts with a dash goes after --.%n"
        },
        footer = {
            "%nExamples:",
            "  baton send repl 'print(6 * 7)' --enter",
            "  baton send work --keys C-c",
            "  baton send menu --keys Down,Down,Enter --if-screen 5d41402abc4b2a76"
        })
final class SendCommand extends ProgressAction {
    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "TEXT",
            description = "Pasted, with brackets if the program asked for them.")
    @Nullable
    String text;

    @Option(names = "--enter", description = "Press Enter after the text.")
    boolean enter;

    @Option(
            names = "--keys",
            paramLabel = "KEY",
            split = ",",
            description = "Keys to press: characters, or names such as Enter, Tab, Escape, Up, F5, C-c, M-x.")
    @Nullable
    List<Input> keys;

    @Option(
            names = "--paste",
            description = "Paste even one line to a full-screen program, where it is otherwise typed.")
    boolean paste;

    @Option(
            names = "--if-screen",
            paramLabel = "HASH",
            description = "Send only if the screen still has this hash from snapshot.")
    @Nullable
    String ifScreen;

    @Option(names = "--timeout", paramLabel = "D", description = TIMEOUT_HELP)
    Duration timeout = DEFAULT_TIMEOUT;

    @Option(names = "--key", paramLabel = "K", description = KEY_HELP)
    @Nullable
    String key;

    @Override
    boolean takesTrailing() {
        return true;
    }

    @Override
    int perform(Call call, Address address) {
        if (text != null && !call.trailing().isEmpty()) {
            throw BatonException.invalid("text was given both before and after --", "Give it once.");
        }
        List<Input> pressed = new ArrayList<>(enter ? List.of(KeyNames.parse("Enter")) : List.of());
        pressed.addAll(requireNonNullElse(keys, List.of()));
        Sending.Request request = new Sending.Request(
                address,
                requireNonNullElse(text, String.join(" ", call.trailing())),
                paste,
                pressed,
                ifScreen,
                key,
                timeout,
                maxBytes());
        return show(call, call.terminals().sending().send(request, call.console()));
    }
}
