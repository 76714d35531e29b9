package dev.baton.output;

/**
 * Where to resume reading, with the one piece of state that cannot be seen from there.
 *
 * @param fullScreen whether a program is on the alternate screen, whose drawing is not output
 */
public record Place(long offset, boolean fullScreen) {
    public static final Place START = new Place(0, false);
}
