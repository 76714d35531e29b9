package dev.baton.backend.zellij;

import dev.baton.contract.Adopter;
import dev.baton.contract.BatonException;
import dev.baton.contract.ErrorCode;
import dev.baton.contract.Pane;
import dev.baton.contract.TerminalFiles;
import dev.baton.contract.TerminalId;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** Takes in panes of the user's own Zellij sessions. */
public final class ZellijAdopter implements Adopter {
    private static final Pattern WINDOW = Pattern.compile("/window\\.sh (t-\\w+)$");

    private final Set<AdoptedZellijPane> panes = ConcurrentHashMap.newKeySet();

    @Override
    public Pane adopt(Adoption adoption, Runnable listener) {
        ZellijSession session = ZellijSession.ofCaller(adoption.caller(), adoption.directory());
        if (!session.addressesPanes()) {
            throw BatonException.unavailable(
                    "Zellij " + session.zellij().version() + " cannot address a pane by its id",
                    "Adopting needs Zellij 0.44 or newer.");
        }
        int number = Integer.parseInt(adoption.pane().replace("terminal_", ""));
        Optional<JsonNode> listed = session.pane(pane -> pane.path("id").asInt() == number);
        Matcher window = WINDOW.matcher(
                listed.map(pane -> pane.path("terminal_command").asString("")).orElse(""));
        if (window.find()) {
            throw new BatonException(
                    ErrorCode.NAME_TAKEN,
                    "pane " + adoption.pane() + " is already Baton's terminal " + window.group(1),
                    "Use that id.");
        }
        PaneProcess process = PaneProcess.find(session, number)
                .filter(_ -> listed.isPresent())
                .orElseThrow(() -> new BatonException(
                        ErrorCode.NOT_FOUND,
                        "Zellij session '" + session.name() + "' has no running pane terminal_" + number,
                        "See its panes with: zellij action list-panes"));
        session.save(adoption.files());
        process.save(adoption.files());
        return watch(session, process, adoption.files(), listener);
    }

    @Override
    public Optional<Pane> find(TerminalId id, TerminalFiles files, Runnable listener) {
        return ZellijSession.load(files)
                .flatMap(session -> PaneProcess.load(files)
                        .filter(PaneProcess::isAlive)
                        .map(process -> watch(session, process, files, listener)));
    }

    @Override
    public void close() {
        panes.forEach(AdoptedZellijPane::stopWatching);
    }

    private Pane watch(ZellijSession session, PaneProcess process, TerminalFiles files, Runnable listener) {
        AdoptedZellijPane pane = new AdoptedZellijPane(session, process, files);
        panes.add(pane);
        pane.watch(() -> {
            panes.remove(pane);
            listener.run();
        });
        return pane;
    }
}
