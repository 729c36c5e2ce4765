package gomoku.library.store;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.support.FileErrors;
import gomoku.support.LockedFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.sqlite.SQLiteConfig;

/**
 * An SQLite file, for any thread. SQLite is loaded and the file is opened on first use. Each piece of work is one
 * transaction, and a failure is a refusal that names the file.
 */
public final class Database implements AutoCloseable {
    private static final int MILLIS_TO_WAIT_FOR_A_WRITER = 60_000;
    private static final int CACHE_KILOBYTES = 24 << 10;
    private static final int KEPT_LOG_BYTES = 32 << 20;

    // SQLite's primary result codes.
    private static final int BUSY = 5;
    private static final int READ_ONLY = 8;
    private static final int IO_ERROR = 10;
    private static final int CORRUPT = 11;
    private static final int FULL = 13;
    private static final int CANNOT_OPEN = 14;
    private static final int NOT_A_DATABASE = 26;

    private final Path file;
    private final Schema schema;
    private final Deque<Sql> idle = new ConcurrentLinkedDeque<>();
    private volatile boolean closed;
    private volatile boolean damaged;
    private volatile boolean verified;

    public Database(Path file, Schema schema) {
        this.file = file.toAbsolutePath();
        this.schema = schema;
    }

    /** It may not exist yet. */
    public Path file() {
        return file;
    }

    /** Sees the file as it was at one moment, and never waits for a writer. */
    public <T> Ruling<T> read(Sql.Work<T> work) {
        return attempt(false, work);
    }

    /** Changes all or nothing. It waits for its turn, which during an import can take a second or two. */
    public <T> Ruling<T> write(Sql.Work<T> work) {
        return damaged ? Ruling.refused(damage()) : attempt(true, work);
    }

    /** Reads the whole file, once in a run, so that a large change is not made to one that is damaged further in. */
    public Ruling<Boolean> verify() {
        return read(sql -> {
            if (!verified
                    && !sql.list("PRAGMA quick_check(1)", row -> row.getString(1))
                            .contains("ok")) {
                throw corrupt();
            }
            verified = true;
            return true;
        });
    }

    /** For work that finds in the file what cannot have been written to it. */
    public static SQLException corrupt() {
        return new SQLException("corrupt", null, CORRUPT);
    }

    private <T> Ruling<T> attempt(boolean writes, Sql.Work<T> work) {
        Sql sql = idle.poll();
        try {
            sql = sql == null ? connect() : sql;
            T result = sql.transaction(writes, inside -> {
                // Every time, since a newer version may have taken the file over meanwhile.
                schema.isEmpty(inside);
                return work.run(inside);
            });
            idle.push(sql);
            sql = null;
            return Ruling.accepted(result);
        } catch (SQLException e) {
            return Ruling.refused(inWords(e));
        } catch (IOException e) {
            return Ruling.refused(tr("{0} cannot be opened: {1}.", file, FileErrors.cause(e)));
        } finally {
            if (sql != null) {
                sql.close();
            }
            if (closed) {
                close();
            }
        }
    }

    private Sql connect() throws SQLException, IOException {
        SQLiteConfig config = new SQLiteConfig();
        config.setBusyTimeout(MILLIS_TO_WAIT_FOR_A_WRITER);
        config.setCacheSize(-CACHE_KILOBYTES);
        config.setJournalSizeLimit(KEPT_LOG_BYTES);
        config.setGetGeneratedKeys(false);
        // SQLite refuses one of two that set a new file up at the same moment, and does not wait.
        try (LockedFile turn = LockedFile.lock(file.resolveSibling(file.getFileName() + ".lock"))) {
            // It would take a file of one byte for an empty one, and overwrite it.
            if (Files.isRegularFile(file) && Files.size(file) == 1) {
                throw corrupt();
            }
            Sql sql = new Sql(config.createConnection("jdbc:sqlite:" + file.toUri()));
            try {
                schema.prepare(sql);
                return sql;
            } catch (SQLException e) {
                sql.close();
                throw e;
            }
        }
    }

    private String inWords(SQLException failure) {
        if (failure instanceof Schema.UnusableFileException) {
            return tr("{0} {1}. It is left as it is.", file, failure.getMessage());
        }
        return switch (failure.getErrorCode() & 0xFF) {
            case CORRUPT, NOT_A_DATABASE -> {
                damaged = true;
                yield damage();
            }
            case FULL -> tr("{0} cannot be written: the disk is full.", file);
            case IO_ERROR -> tr("{0} cannot be read or written: the disk is full, or failing.", file);
            case READ_ONLY, CANNOT_OPEN -> tr("{0} cannot be opened for writing.", file);
            case BUSY -> tr("{0} is being changed by another program. Try again later.", file);
            default -> tr("{0} cannot be used: {1}", file, failure.getMessage());
        };
    }

    private String damage() {
        return tr("{0} is damaged. It is left as it is: move it away to begin a new one.", file);
    }

    /** Work that is under way closes its own connection when it ends. */
    @Override
    public void close() {
        closed = true;
        for (Sql sql = idle.poll(); sql != null; sql = idle.poll()) {
            sql.close();
        }
    }
}
