package dev.baton.store;

import static java.util.Objects.requireNonNull;

import dev.baton.contract.BatonException;
import dev.baton.contract.ErrorCode;
import dev.baton.contract.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;

/** The one connection to the store. */
public final class Database implements AutoCloseable {
    /** In order. The database's {@code user_version} counts those that it has had. */
    private static final List<String> MIGRATIONS = List.of("001.sql");

    interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    private final Path file;
    private final Connection connection;
    private final Map<String, PreparedStatement> statements = new HashMap<>();

    public Database(Path file) {
        this.file = file;
        SQLiteConfig config = new SQLiteConfig();
        config.setJournalMode(SQLiteConfig.JournalMode.WAL);
        // A commit survives the daemon's death. It need not survive the machine's, since no terminal does.
        config.setSynchronous(SQLiteConfig.SynchronousMode.NORMAL);
        config.enforceForeignKeys(true);
        config.setGetGeneratedKeys(false);
        try {
            Files.createDirectories(requireNonNull(file.getParent()));
            connection = config.createConnection("jdbc:sqlite:" + file.toUri());
            migrate();
        } catch (SQLException | IOException e) {
            throw failure(e);
        }
    }

    synchronized void update(String sql, @Nullable Object... values) {
        try {
            prepare(sql, values).executeUpdate();
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    synchronized <T> List<T> query(String sql, RowReader<T> reader, @Nullable Object... values) {
        try (ResultSet rows = prepare(sql, values).executeQuery()) {
            List<T> found = new ArrayList<>();
            while (rows.next()) {
                found.add(reader.read(rows));
            }
            return found;
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    @Override
    public synchronized void close() {
        try {
            connection.close();
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    private PreparedStatement prepare(String sql, @Nullable Object[] values) throws SQLException {
        PreparedStatement statement = statements.get(sql);
        if (statement == null || statement.isClosed()) {
            statement = connection.prepareStatement(sql);
            statements.put(sql, statement);
        }
        for (int i = 0; i < values.length; i++) {
            statement.setObject(i + 1, values[i]);
        }
        return statement;
    }

    private void migrate() throws SQLException {
        int version = query("PRAGMA user_version", row -> row.getInt(1)).getFirst();
        if (version > MIGRATIONS.size()) {
            throw new BatonException(
                    ErrorCode.INTERNAL,
                    file + " was written by a newer Baton",
                    "Use that version, or another BATON_HOME.");
        }
        try (Statement statement = connection.createStatement()) {
            for (int next = version; next < MIGRATIONS.size(); next++) {
                String script = Resources.text(Database.class, MIGRATIONS.get(next));
                statement.executeUpdate("BEGIN;" + script + "PRAGMA user_version = " + (next + 1) + "; COMMIT;");
            }
        }
    }

    private BatonException failure(Exception cause) {
        return new BatonException(
                ErrorCode.INTERNAL,
                "cannot use " + file + ": " + cause.getMessage(),
                "Check the disk's free space and the folder's permissions.");
    }
}
