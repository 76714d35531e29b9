package dev.baton.store;

/**
 * What a terminal's own scope has been given.
 *
 * @param unread where its unread output starts
 * @param reported the last run whose end it was told of
 */
public record Bookmark(Place unread, long reported) {
    public static final Bookmark START = new Bookmark(Place.START, 0);
}
