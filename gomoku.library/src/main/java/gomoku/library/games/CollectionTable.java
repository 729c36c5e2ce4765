package gomoku.library.games;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.text.Language;
import gomoku.api.text.Text;
import gomoku.library.store.Sql;
import gomoku.support.Printable;
import java.sql.SQLException;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The named sets of games. A game may be in several, and goes with the last of them. */
public final class CollectionTable {
    private static final int OWN_ID = 1;
    private static final Text OWN_NAME = Text.of("My games");

    private record Row(int id, String name, BitSet games) {
        String title() {
            return name.isEmpty() ? OWN_NAME.toString() : name;
        }

        boolean isCalled(String wanted) {
            return name.isEmpty()
                    ? Language.all().stream().map(OWN_NAME::in).anyMatch(wanted::equals)
                    : name.equals(wanted);
        }
    }

    private final Sql sql;

    public CollectionTable(Sql sql) {
        this.sql = sql;
    }

    /** Every game of the library. */
    public BitSet allGames() throws SQLException {
        BitSet all = new BitSet();
        rows().forEach(row -> all.or(row.games()));
        return all;
    }

    public BitSet ownGames() throws SQLException {
        return rows().get(0).games();
    }

    Ruling<BitSet> gamesOf(String name) throws SQLException {
        return named(name).map(Row::games);
    }

    public Map<String, Integer> sizes() throws SQLException {
        Map<String, Integer> sizes = new LinkedHashMap<>();
        rows().stream()
                .filter(row -> !row.games().isEmpty())
                .forEach(row -> sizes.put(row.title(), row.games().cardinality()));
        return Collections.unmodifiableMap(sizes);
    }

    /** Makes the collection if there is none of that name. */
    public void add(String name, List<Integer> games) throws SQLException {
        if (named(name).isRefused()) {
            sql.update("INSERT INTO collection (name, games) VALUES (?, x'')", Printable.words(name));
        }
        Row row = named(name).value();
        games.forEach(row.games()::set);
        store(row);
    }

    /** Adds games to the user's own, and takes out those that they replace. */
    public void changeOwn(List<Integer> added, List<Integer> replaced) throws SQLException {
        Row own = rows().get(0);
        BitSet leaving = new BitSet();
        replaced.forEach(leaving::set);
        own.games().andNot(leaving);
        added.forEach(own.games()::set);
        store(own);
        release(leaving);
    }

    public Ruling<String> rename(String name, String newName) throws SQLException {
        String wanted = Printable.words(newName);
        Ruling<Row> row = named(name);
        Ruling<Row> holder = named(wanted);
        if (row.isRefused()) {
            return Ruling.refused(row.refusal());
        }
        if (wanted.isEmpty()) {
            return Ruling.refused(tr("A collection needs a name."));
        }
        if (holder.isAccepted() && holder.value().id() != row.value().id()) {
            return Ruling.refused(tr("There is already a collection called \"{0}\".", wanted));
        }
        sql.update(
                "UPDATE collection SET name = ? WHERE id = ?",
                wanted,
                row.value().id());
        return Ruling.accepted(wanted);
    }

    /** Returns how many games have left the library. */
    public Ruling<Integer> remove(String name) throws SQLException {
        Ruling<Row> found = named(name);
        if (found.isRefused()) {
            return Ruling.refused(found.refusal());
        }
        Row row = found.value();
        if (row.id() == OWN_ID) {
            store(new Row(OWN_ID, row.name(), new BitSet()));
        } else {
            sql.update("DELETE FROM collection WHERE id = ?", row.id());
        }
        return Ruling.accepted(release(row.games()));
    }

    /** Deletes those of the games that no collection has any more. */
    private int release(BitSet games) throws SQLException {
        BitSet remaining = allGames();
        games.andNot(remaining);
        GameTable.delete(sql, games, remaining);
        return games.cardinality();
    }

    private void store(Row row) throws SQLException {
        sql.update("UPDATE collection SET games = ? WHERE id = ?", row.games().toByteArray(), row.id());
    }

    private Ruling<Row> named(String name) throws SQLException {
        String wanted = Printable.words(name);
        Optional<Row> found =
                rows().stream().filter(row -> row.isCalled(wanted)).findFirst();
        return found.map(Ruling::accepted)
                .orElseGet(() -> Ruling.refused(tr("There is no collection called \"{0}\".", wanted)));
    }

    private List<Row> rows() throws SQLException {
        return sql.list(
                "SELECT id, name, games FROM collection ORDER BY id",
                row -> new Row(row.getInt(1), row.getString(2), BitSet.valueOf(row.getBytes(3))));
    }
}
