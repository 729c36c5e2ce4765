package gomoku.library.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One connection, for one thread at a time. Values are always bound as parameters, and statements are kept. */
public final class Sql {
    /** What is done in one transaction. */
    @FunctionalInterface
    public interface Work<T> {
        T run(Sql sql) throws SQLException;
    }

    /** Makes a value of the row at which the results stand. */
    @FunctionalInterface
    public interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    /** Is shown each row in turn. */
    @FunctionalInterface
    public interface RowVisitor {
        void visit(ResultSet row) throws SQLException;
    }

    private final Connection connection;
    private final Map<String, PreparedStatement> statements = new HashMap<>();

    Sql(Connection connection) {
        this.connection = connection;
    }

    public <T> List<T> list(String query, RowReader<T> reader, @Nullable Object... parameters) throws SQLException {
        List<T> values = new ArrayList<>();
        forEach(query, row -> values.add(reader.read(row)), parameters);
        return values;
    }

    public void forEach(String query, RowVisitor visitor, @Nullable Object... parameters) throws SQLException {
        try (ResultSet rows = bound(query, parameters).executeQuery()) {
            while (rows.next()) {
                visitor.visit(rows);
            }
        }
    }

    /** For a query with at most one row. */
    public <T> Optional<T> first(String query, RowReader<T> reader, @Nullable Object... parameters)
            throws SQLException {
        return list(query, reader, parameters).stream().findFirst();
    }

    /** The only number that a query gives, or 0 if it gives none. */
    public long number(String query, @Nullable Object... parameters) throws SQLException {
        return first(query, row -> row.getLong(1), parameters).orElse(0L);
    }

    /** Returns how many rows have changed. */
    public int update(String statement, @Nullable Object... parameters) throws SQLException {
        return bound(statement, parameters).executeUpdate();
    }

    /** Runs the statement once for each list of parameters, which is much quicker than calling {@link #update}. */
    public void updateAll(String statement, List<Object[]> rows) throws SQLException {
        for (Object[] parameters : rows) {
            bound(statement, parameters).addBatch();
        }
        if (!rows.isEmpty()) {
            bound(statement).executeBatch();
        }
    }

    private PreparedStatement bound(String text, @Nullable Object... parameters) throws SQLException {
        PreparedStatement statement = statements.get(text);
        if (statement == null) {
            statement = connection.prepareStatement(text);
            statements.put(text, statement);
        }
        for (int i = 0; i < parameters.length; i++) {
            statement.setObject(i + 1, parameters[i]);
        }
        return statement;
    }

    void execute(String text) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(text);
        }
    }

    /** After a failure the connection must be closed, which rolls the work back. */
    <T> T transaction(boolean writes, Work<T> work) throws SQLException {
        execute(writes ? "BEGIN IMMEDIATE" : "BEGIN");
        T result = work.run(this);
        execute("COMMIT");
        return result;
    }

    void close() {
        try {
            connection.close();
        } catch (SQLException e) {
            System.err.println("The library did not close cleanly: " + e);
        }
    }
}
