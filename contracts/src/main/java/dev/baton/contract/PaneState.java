package dev.baton.contract;

/**
 * A pane's ownership, read in one step.
 *
 * @param recording whether output goes to the log
 * @param draft whether the person's last key was anything but Enter
 * @param share whether they handed back with the key that shares their screen
 */
public record PaneState(Turn turn, boolean recording, boolean draft, boolean share) {}
