package gomoku.library.store;

import static gomoku.api.text.Text.tr;

import java.sql.SQLException;
import java.util.List;

/**
 * The tables of a file, and the marks by which it is known to have them.
 *
 * @param applicationId tells this kind of file from any other
 * @param version goes up with any change to the tables, to what their blobs mean, or to the version of position keys
 */
public record Schema(int applicationId, int version, List<String> tables) {
    /** Gives an empty file its tables. Any other is only read. */
    void prepare(Sql sql) throws SQLException {
        if (sql.transaction(false, this::isEmpty)) {
            sql.execute("PRAGMA auto_vacuum = FULL");
            // Readers and a writer then never wait for each other, in this process or another.
            sql.execute("PRAGMA journal_mode = WAL");
            sql.transaction(true, this::create);
        }
    }

    private boolean create(Sql sql) throws SQLException {
        // Another instance may have been quicker.
        if (isEmpty(sql)) {
            for (String table : tables) {
                sql.execute(table);
            }
            sql.execute("PRAGMA application_id = " + applicationId);
            sql.execute("PRAGMA user_version = " + version);
        }
        return true;
    }

    /** Refuses a file that is neither empty nor of this schema. */
    boolean isEmpty(Sql sql) throws SQLException {
        long application = sql.number("PRAGMA application_id");
        long stored = sql.number("PRAGMA user_version");
        if (application == applicationId && stored == version) {
            return false;
        }
        if (application == applicationId && stored > version) {
            throw new UnusableFileException(tr("is from a newer version of Gomoku"));
        }
        if (application != 0 || stored != 0 || sql.number("SELECT count(*) FROM sqlite_schema") > 0) {
            throw new UnusableFileException(tr("is damaged, or is another program's"));
        }
        return true;
    }

    /** The message is what is wrong with the file, to follow its name. */
    static final class UnusableFileException extends SQLException {
        private static final long serialVersionUID = 1;

        UnusableFileException(String problem) {
            super(problem);
        }
    }
}
