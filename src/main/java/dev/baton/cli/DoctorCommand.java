package dev.baton.cli;

import dev.baton.terminal.Checkup;
import picocli.CommandLine.Command;

@Command(
        customSynopsis = "baton doctor [--json]",
        description = {
            "Check what works here, and say how to mend what does not.",
            "It tries each backend with a short session in a temporary folder, changes nothing, and starts no daemon."
                    + " Exits with 1 only if a new terminal would fail.%n"
        },
        footer = {"%nExample:", "  baton doctor"})
final class DoctorCommand extends Action {
    @Override
    int perform(Call call) {
        Checkup.Result result = Checkup.of(call.host().home(), call.host()::scratchTerminals, call.console());
        call.show(result, _ -> {
            Table table = new Table(call.console())
                    .row(
                            "baton",
                            "ok",
                            result.version() + " on Java " + Runtime.version().feature()
                                    + (result.backend() == null
                                            ? ""
                                            : "; new terminals use "
                                                    + result.backend().label()));
            for (Checkup.Finding finding : result.checks()) {
                table.row(
                        finding.name(),
                        Printable.of(finding.status()),
                        (finding.version() == null ? "" : finding.version() + ": ")
                                + finding.detail()
                                + (finding.remedy() == null ? "" : ". " + finding.remedy()));
            }
            table.print();
            if (!result.ok()) {
                call.remark("no terminal can be opened until each blocker is mended");
            }
        });
        return result.ok() ? 0 : 1;
    }
}
