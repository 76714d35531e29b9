package dev.baton.cli;

import static java.util.Objects.requireNonNullElse;

import dev.baton.detect.Prompt;
import dev.baton.store.HandoffRow;
import dev.baton.terminal.Handoff;
import dev.baton.terminal.Progress;
import java.util.ArrayList;
import java.util.List;

/**
 * Prints a {@link Progress} without JSON: the output undecorated, and Baton's remarks on standard error.
 *
 * @param name the terminal as the caller would write it again
 */
record ProgressText(Call call, String name) {
    void print(Progress progress) {
        if (progress.droppedBytes() > 0) {
            call.remark(progress.droppedBytes() + " bytes of output were dropped: the log had reached its limit");
        }
        String output = progress.output();
        Progress.Cut cut = progress.cut();
        if (cut != null) {
            int split = output.offsetByCodePoints(0, cut.at());
            call.console().out(output.substring(0, split));
            remarkAfter(
                    output.substring(0, split),
                    (progress.omittedBytes() - progress.droppedBytes())
                            + " bytes omitted here. Read them with: baton read " + name + " --since " + cut.since()
                            + " --max-bytes 1M");
            output = output.substring(split);
        }
        output += requireNonNullElse(progress.screen(), "");
        call.console().out(output);
        for (String remark : remarks(progress)) {
            remarkAfter(output, remark);
            output = "";
        }
    }

    /** Where both streams go to one place, a remark still starts a line. */
    private void remarkAfter(String output, String remark) {
        if (!output.isEmpty() && !output.endsWith("\n")) {
            call.console().err("\n");
        }
        call.remark(remark);
    }

    private List<String> remarks(Progress progress) {
        List<String> remarks = new ArrayList<>();
        if (progress.withheld()) {
            remarks.add("what happened during a person's turn is withheld");
        }
        Handoff handoff = progress.handoff();
        if (handoff != null && progress.reason() == Progress.Reason.HANDBACK) {
            remarks.add("handed back, with " + requireNonNullElse(progress.foreground(), "a program") + " in "
                    + progress.cwd() + (handoff.note() == null ? "" : ". Their note: " + handoff.note()));
        }
        if (progress.reason() == Progress.Reason.LEFT) {
            remarks.add("the nested shell has ended");
        }
        if (progress.screen() != null) {
            remarks.add("that is the screen of a full-screen program");
        }
        Prompt prompt = progress.prompt();
        if (prompt != null) {
            remarks.add(waiting(prompt));
        } else if (progress.state() == Progress.Stage.EXITED) {
            remarks.add(
                    progress.exitCode() == null
                            ? name + " is lost"
                            : name + " has exited with status " + progress.exitCode());
        } else if (handoff != null && handoff.state() != HandoffRow.State.RETURNED) {
            remarks.add("not handed back yet. Go on with: baton wait " + name + " --until handback");
        } else if (progress.reason() == Progress.Reason.TIMEOUT || progress.reason() == Progress.Reason.INTERRUPTED) {
            String why = progress.reason() == Progress.Reason.TIMEOUT ? "timed out" : "the daemon is stopping";
            remarks.add(why
                    + (progress.state() == Progress.Stage.DONE
                            ? ""
                            : "; still running. Go on with: baton wait " + name));
        } else if (progress.state() == Progress.Stage.RUNNING && progress.reason() != Progress.Reason.READ) {
            remarks.add("still running. Go on with: baton wait " + name);
        }
        return remarks;
    }

    private String waiting(Prompt prompt) {
        String asked = "waiting for input (" + Printable.of(prompt.kind())
                + (prompt.text().isEmpty() ? "" : ": " + prompt.text()) + "). ";
        return asked + requireNonNullElse(prompt.hint(), "Answer with: baton send " + name + " TEXT --enter");
    }
}
