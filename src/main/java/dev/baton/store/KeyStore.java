package dev.baton.store;

import dev.baton.contract.BatonException;
import dev.baton.contract.TerminalId;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The calls that were made with a key. A row is written before anything is typed. */
public final class KeyStore {
    public record Ending(int status, String directory, Duration duration) {}

    /**
     * The first call with a key.
     *
     * @param start where the output of its result starts
     * @param run 0 for a send
     * @param finish where the output of a send's result ended, or 0 if none was given
     */
    public record Call(
            String digest, Place start, long run, @Nullable Ending ending, boolean written, long finish) {}

    private final Database database;

    public KeyStore(Database database) {
        this.database = database;
    }

    /** Refuses a key that was used for something with none of these digests. */
    public Optional<Call> find(TerminalId terminal, String key, Set<String> digests) {
        Optional<Call> call = database
                .query("SELECT * FROM keys WHERE terminal = ? AND key = ?", KeyStore::call, terminal.value(), key)
                .stream()
                .findFirst();
        if (call.filter(first -> !digests.contains(first.digest())).isPresent()) {
            throw BatonException.invalid(
                    "the key '" + key + "' was already used for something else", "Give each action a key of its own.");
        }
        return call;
    }

    public void add(TerminalId terminal, String key, String digest, Place from, long run) {
        database.update(
                "INSERT INTO keys (terminal, key, digest, start, start_column, full_screen, run) VALUES (?, ?, ?, ?, ?, ?, ?)",
                terminal.value(),
                key,
                digest,
                from.offset(),
                from.column(),
                from.fullScreen(),
                run);
    }

    public void remove(TerminalId terminal, String key) {
        database.update("DELETE FROM keys WHERE terminal = ? AND key = ?", terminal.value(), key);
    }

    /** Frees the key of a run that provably never started. */
    public void removeRun(TerminalId terminal, long run) {
        database.update("DELETE FROM keys WHERE terminal = ? AND run = ?", terminal.value(), run);
    }

    public void runEnded(TerminalId terminal, long run, Ending ending) {
        database.update(
                "UPDATE keys SET status = ?, directory = ?, duration_ms = ? WHERE terminal = ? AND run = ? AND status IS NULL",
                ending.status(),
                ending.directory(),
                ending.duration().toMillis(),
                terminal.value(),
                run);
    }

    public void sendWritten(TerminalId terminal, String key) {
        database.update("UPDATE keys SET written = 1 WHERE terminal = ? AND key = ?", terminal.value(), key);
    }

    public void sendFinished(TerminalId terminal, String key, long finish) {
        database.update(
                "UPDATE keys SET finish = ? WHERE terminal = ? AND key = ? AND finish IS NULL",
                finish,
                terminal.value(),
                key);
    }

    private static Call call(ResultSet row) throws SQLException {
        Ending ending = row.getObject("status") == null
                ? null
                : new Ending(
                        row.getInt("status"),
                        row.getString("directory"),
                        Duration.ofMillis(row.getLong("duration_ms")));
        return new Call(
                row.getString("digest"),
                Place.of(row),
                row.getLong("run"),
                ending,
                row.getBoolean("written"),
                row.getLong("finish"));
    }
}
