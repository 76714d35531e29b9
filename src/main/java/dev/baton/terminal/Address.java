package dev.baton.terminal;

/** A terminal as a caller names it: by id, or by name within the caller's scope. */
public record Address(String nameOrId, String scope) {}
