package dev.baton.store;

import java.sql.ResultSet;
import java.sql.SQLException;

/**
 * Where to resume reading a log, with the state that cannot be seen from there.
 *
 * @param column the cursor's, which a line editor counts from when it redraws
 * @param fullScreen whether a program is on the alternate screen, whose drawing is not output
 */
public record Place(long offset, int column, boolean fullScreen) {
    public static final Place START = at(0);

    /** Where nothing but the offset is known. */
    public static Place at(long offset) {
        return new Place(offset, 0, false);
    }

    static Place of(ResultSet row) throws SQLException {
        return new Place(row.getLong("start"), row.getInt("start_column"), row.getBoolean("full_screen"));
    }
}
