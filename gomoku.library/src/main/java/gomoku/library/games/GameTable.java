package gomoku.library.games;

import gomoku.api.board.Colour;
import gomoku.api.board.Move;
import gomoku.api.library.LibraryGame;
import gomoku.api.text.Language;
import gomoku.library.index.Blocks;
import gomoku.library.index.Facet;
import gomoku.library.index.FacetIndex;
import gomoku.library.index.PositionIndex;
import gomoku.library.index.Steps;
import gomoku.library.store.Sql;
import java.nio.charset.StandardCharsets;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Adds, reads and deletes games, and keeps the indexes in step. */
public final class GameTable {
    /** The id of each game that was offered, whether it is new or was there, and how many are new. */
    public record Insertion(List<Integer> ids, int added) {}

    private record Described(
            int id,
            String black,
            String white,
            String result,
            String date,
            String event,
            String ruleId,
            int size,
            String opening,
            List<Move> moves)
            implements LibraryGame {
        @Override
        public String name(Colour colour) {
            return colour == Colour.BLACK ? black : white;
        }
    }

    private static final List<Facet> FACETS = List.of(Facet.values());
    private static final String INSERT = "INSERT INTO game (id, fingerprint, steps, sgf, "
            + FACETS.stream().map(Facet::column).collect(Collectors.joining(", ")) + ") VALUES (?, ?, ?, ?"
            + ", ?".repeat(FACETS.size()) + ")";
    private static final String DESCRIBE = Stream.of("black", "white", "result", "date", "event", "rule", "size")
                    .map(column -> "(SELECT text FROM term WHERE id = game." + column + ")")
                    .collect(Collectors.joining(", ", "SELECT ", ", "))
            + "text, alias, steps FROM game JOIN term ON term.id = opening WHERE game.id = ?";

    private GameTable() {}

    /** The caller must put the games into a collection, in the same transaction. */
    public static Insertion insert(Sql sql, List<NewGame> games) throws SQLException {
        Terms terms = new Terms(sql);
        FacetIndex facets = new FacetIndex();
        PositionIndex positions = new PositionIndex();
        int before = (int) sql.number("SELECT seq FROM sqlite_sequence WHERE name = 'game'");
        int last = before;
        List<Integer> ids = new ArrayList<>();
        for (NewGame game : games) {
            int id = (int) sql.number("SELECT id FROM game WHERE fingerprint = ?", (Object) game.fingerprint());
            if (id == 0) {
                id = ++last;
                int[] values = valuesOf(game, terms);
                sql.update(
                        INSERT,
                        Stream.concat(
                                        Stream.of(
                                                id,
                                                game.fingerprint(),
                                                game.steps().bytes(),
                                                game.sgf()),
                                        IntStream.of(values).boxed())
                                .toArray());
                facets.add(id, values);
                positions.add(id, game.ruleId(), game.size(), game.steps(), game.result());
            }
            ids.add(id);
        }
        facets.flush(sql);
        positions.flush(sql);
        return new Insertion(ids, last - before);
    }

    private static int[] valuesOf(NewGame game, Terms terms) throws SQLException {
        int[] values = new int[FACETS.size()];
        for (int i = 0; i < values.length; i++) {
            Facet facet = FACETS.get(i);
            values[i] = facet == Facet.MOVES
                    ? game.moveCount()
                    : terms.idOf(facet, Objects.requireNonNull(game.terms().get(facet)));
        }
        return values;
    }

    /** A block's indexes go with its last game. Until then, every search passes over the games that are gone. */
    static void delete(Sql sql, BitSet games, BitSet remaining) throws SQLException {
        sql.updateAll(
                "DELETE FROM game WHERE id = ?",
                games.stream().mapToObj(id -> new Object[] {id}).toList());
        List<Integer> inUse = IntStream.of(Blocks.having(remaining)).boxed().toList();
        for (int block : Blocks.having(games)) {
            if (!inUse.contains(block)) {
                FacetIndex.drop(sql, block);
                PositionIndex.drop(sql, block);
            }
        }
    }

    public static List<LibraryGame> describe(Sql sql, List<Integer> ids) throws SQLException {
        // An opening's alias is its name in Chinese.
        int opening = Language.current().equals(Language.CHINESE) ? 9 : 8;
        List<LibraryGame> games = new ArrayList<>();
        for (int id : ids) {
            games.addAll(sql.list(
                    DESCRIBE,
                    row -> new Described(
                            id,
                            row.getString(1),
                            row.getString(2),
                            row.getString(3),
                            row.getString(4),
                            row.getString(5),
                            row.getString(6),
                            row.getInt(7),
                            row.getString(opening),
                            new Steps(row.getBytes(10)).moves()),
                    id));
        }
        return games;
    }

    public static Optional<String> sgfOf(Sql sql, int id) throws SQLException {
        return sql.first(
                "SELECT sgf FROM game WHERE id = ?", row -> new String(row.getBytes(1), StandardCharsets.UTF_8), id);
    }
}
