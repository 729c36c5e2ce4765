package gomoku.library.games;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.board.PositionKey;
import gomoku.api.library.GameFilter;
import gomoku.api.library.GameFilter.Field;
import gomoku.library.index.Facet;
import gomoku.library.index.FacetIndex;
import gomoku.library.index.GameResult;
import gomoku.library.index.PositionIndex;
import gomoku.library.store.Sql;
import gomoku.support.Printable;
import java.sql.SQLException;
import java.util.BitSet;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the games that pass a filter. A text is looked up among the terms, and only their ids meet the games. */
public final class GameSelector {
    private final ShapeSearch shapes = new ShapeSearch();

    /** What is wrong with the filter, whatever the library holds. */
    public static Optional<String> objection(GameFilter filter) {
        String result = filter.text(Field.RESULT);
        if (!result.isEmpty()
                && Stream.of(GameResult.values()).noneMatch(known -> known.id().equalsIgnoreCase(result))) {
            return Optional.of(tr("A result is black, white, draw or unknown, not \"{0}\".", Printable.words(result)));
        }
        return Stream.of(filter.text(Field.FROM), filter.text(Field.TO))
                .filter(date -> !date.isEmpty() && Spellings.typedDate(date).isEmpty())
                .map(date -> tr("A date is written 2024, 2024-03 or 2024-03-17, not \"{0}\".", Printable.words(date)))
                .findFirst();
    }

    public Ruling<BitSet> select(Sql sql, GameFilter filter) throws SQLException {
        CollectionTable collections = new CollectionTable(sql);
        String collection = filter.text(Field.COLLECTION);
        Optional<String> objection = objection(filter);
        if (objection.isPresent()) {
            return Ruling.refused(objection.get());
        }
        Ruling<BitSet> start =
                collection.isEmpty() ? Ruling.accepted(collections.allGames()) : collections.gamesOf(collection);
        if (start.isRefused()) {
            return start;
        }
        BitSet games = start.value();
        if (filter.position().isPresent()) {
            games = PositionIndex.select(
                    sql,
                    PositionKey.of(filter.positionRuleId(), filter.position().get()),
                    games);
        }
        for (Field field : Field.values()) {
            if (!filter.text(field).isEmpty()) {
                games = narrow(sql, games, filter, field);
            }
        }
        return Ruling.accepted(
                filter.shape().isPresent() ? shapes.select(sql, filter.shape().get(), games) : games);
    }

    private static BitSet narrow(Sql sql, BitSet games, GameFilter filter, Field field) throws SQLException {
        String text = filter.text(field);
        Terms terms = new Terms(sql);
        return switch (field) {
            case PLAYER -> {
                BitSet names = terms.named(Facet.BLACK, text);
                yield either(
                        FacetIndex.select(sql, Facet.BLACK, games, names),
                        FacetIndex.select(sql, Facet.WHITE, games, names));
            }
            case BLACK -> FacetIndex.select(sql, Facet.BLACK, games, terms.named(Facet.BLACK, text));
            case WHITE -> FacetIndex.select(sql, Facet.WHITE, games, terms.named(Facet.WHITE, text));
            case EVENT -> FacetIndex.select(sql, Facet.EVENT, games, terms.named(Facet.EVENT, text));
            // One pass serves both ends.
            case FROM ->
                FacetIndex.select(sql, Facet.DATE, games, terms.between(date(text), date(filter.text(Field.TO))));
            case TO ->
                filter.text(Field.FROM).isEmpty()
                        ? FacetIndex.select(sql, Facet.DATE, games, terms.between("", date(text)))
                        : games;
            case RULE -> FacetIndex.select(sql, Facet.RULE, games, terms.exactly(Facet.RULE, text));
            case SIZE -> FacetIndex.select(sql, Facet.SIZE, games, terms.exactly(Facet.SIZE, text));
            case RESULT -> FacetIndex.select(sql, Facet.RESULT, games, terms.exactly(Facet.RESULT, text));
            case OPENING ->
                either(
                        FacetIndex.select(sql, Facet.OPENING, games, terms.withWords(Facet.OPENING, text)),
                        FacetIndex.select(sql, Facet.PROTOCOL, games, terms.exactly(Facet.PROTOCOL, text)));
            case COLLECTION -> games;
        };
    }

    private static String date(String text) {
        return text.isEmpty() ? "" : Spellings.typedDate(text).orElseThrow();
    }

    private static BitSet either(BitSet some, BitSet others) {
        some.or(others);
        return some;
    }
}
