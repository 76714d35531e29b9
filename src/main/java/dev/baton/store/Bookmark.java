package dev.baton.store;

/**
 * What a terminal's own scope has been given.
 *
 * @param unread where its unread output starts
 * @param fullScreen whether a program was on the alternate screen there
 * @param reported the last run whose end it was told of
 */
public record Bookmark(long unread, boolean fullScreen, long reported) {
    public static final Bookmark START = new Bookmark(0, false, 0);
}
