package dev.baton.store;

import dev.baton.contract.BackendKind;
import dev.baton.contract.Placement;
import dev.baton.contract.Size;
import dev.baton.contract.TerminalId;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Terminals, their bookmarks and their handoffs. */
public final class TerminalStore {
    public record Stored(
            TerminalRow row, Bookmark bookmark, @Nullable HandoffRow handoff) {}

    private final Database database;

    public TerminalStore(Database database) {
        this.database = database;
    }

    public List<Stored> all() {
        return database.query(
                "SELECT * FROM terminals LEFT JOIN handoffs ON terminal = id ORDER BY opened_at",
                row -> new Stored(
                        terminal(row),
                        new Bookmark(Place.of(row), row.getLong("reported")),
                        row.getString("state") == null ? null : handoff(row)));
    }

    public void add(TerminalRow row) {
        database.update(
                """
                INSERT INTO terminals (id, name, scope, backend, placement, fallback, shell, for_person, nonce, columns, rows, directory, log_limit, opened_at)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
                row.id().value(),
                row.name(),
                row.scope(),
                row.backend().name(),
                row.placement().name(),
                row.fallback(),
                row.shell(),
                row.forPerson(),
                row.nonce(),
                row.size().columns(),
                row.size().rows(),
                row.directory(),
                row.logLimit(),
                row.openedAt().toEpochMilli());
    }

    public void remove(TerminalId id) {
        database.update("DELETE FROM terminals WHERE id = ?", id.value());
    }

    public void save(TerminalId id, Bookmark bookmark) {
        database.update(
                "UPDATE terminals SET start = ?, start_column = ?, full_screen = ?, reported = ? WHERE id = ?",
                bookmark.unread().offset(),
                bookmark.unread().column(),
                bookmark.unread().fullScreen(),
                bookmark.reported(),
                id.value());
    }

    public void save(TerminalId id, @Nullable HandoffRow handoff) {
        if (handoff == null) {
            database.update("DELETE FROM handoffs WHERE terminal = ?", id.value());
        } else {
            database.update(
                    "INSERT OR REPLACE INTO handoffs VALUES (?, ?, ?, ?, ?, ?, ?)",
                    id.value(),
                    handoff.state().name(),
                    handoff.reason(),
                    handoff.note(),
                    handoff.since().toEpochMilli(),
                    handoff.secretAt(),
                    handoff.collected());
        }
    }

    private static TerminalRow terminal(ResultSet row) throws SQLException {
        return new TerminalRow(
                new TerminalId(row.getString("id")),
                row.getString("name"),
                row.getString("scope"),
                BackendKind.valueOf(row.getString("backend")),
                Placement.valueOf(row.getString("placement")),
                row.getString("fallback"),
                row.getString("shell"),
                row.getBoolean("for_person"),
                row.getString("nonce"),
                new Size(row.getInt("columns"), row.getInt("rows")),
                row.getString("directory"),
                row.getLong("log_limit"),
                Instant.ofEpochMilli(row.getLong("opened_at")));
    }

    private static HandoffRow handoff(ResultSet row) throws SQLException {
        return new HandoffRow(
                HandoffRow.State.valueOf(row.getString("state")),
                row.getString("reason"),
                row.getString("note"),
                Instant.ofEpochMilli(row.getLong("since")),
                row.getString("secret_at"),
                row.getBoolean("collected"));
    }
}
