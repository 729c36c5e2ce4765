package gomoku.library.games;

import gomoku.library.index.Facet;
import gomoku.library.store.Sql;
import java.sql.SQLException;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The table of terms, within one transaction. A search gives the ids of the terms that it finds. */
final class Terms {
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{N}]+");

    private record Key(String kind, Term term) {}

    private record Row(int id, String folded) {}

    private final Sql sql;
    private final Map<Key, Integer> ids = new HashMap<>();

    Terms(Sql sql) {
        this.sql = sql;
    }

    /** Adds it if it is new, and gives it its alias if it had none. */
    int idOf(Facet facet, Term term) throws SQLException {
        Key key = new Key(facet.kind(), term);
        Integer id = ids.get(key);
        if (id == null) {
            sql.update(
                    "INSERT INTO term (kind, text, alias, folded) VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE"
                            + " SET alias = excluded.alias, folded = excluded.folded WHERE alias = ''",
                    facet.kind(),
                    term.text(),
                    term.alias(),
                    term.folded(facet));
            id = (int) sql.number("SELECT id FROM term WHERE kind = ? AND text = ?", facet.kind(), term.text());
            ids.put(key, id);
        }
        return id;
    }

    /** Those that are spelled just so. */
    BitSet exactly(Facet facet, String text) throws SQLException {
        String wanted = Spellings.fold(text);
        return select(containing(facet, wanted), wanted::equals);
    }

    /** Those that are just these words, in any order; or else all that contain the words. */
    BitSet named(Facet facet, String text) throws SQLException {
        List<String> words = List.of(Spellings.fold(text).split(" "));
        if (words.contains("")) {
            return new BitSet();
        }
        List<Row> rows = containing(
                facet,
                words.stream().max(Comparator.comparingInt(String::length)).orElseThrow());
        List<String> sorted = words.stream().sorted().toList();
        BitSet whole = select(
                rows,
                name -> sorted.equals(List.of(name.split(" ")).stream().sorted().toList()));
        return whole.isEmpty() ? select(rows, name -> words.stream().allMatch(name::contains)) : whole;
    }

    /** Those that have all these words whole, so that D1 is not D10. */
    BitSet withWords(Facet facet, String text) throws SQLException {
        Set<String> words = wordsOf(Spellings.fold(text));
        return select(
                containing(facet, ""), name -> !words.isEmpty() && wordsOf(name).containsAll(words));
    }

    /** The dates that may lie between those, either of which may be empty: 2024 may be after 2024-03. */
    BitSet between(String from, String to) throws SQLException {
        return select(containing(Facet.DATE, ""), date -> compare(date, from) >= 0 && compare(date, to) <= 0);
    }

    /** By id, each term's place in the order of spellings, from 1. Equal ones share a place, and an empty one has 0. */
    int[] ranks(Facet facet) throws SQLException {
        int[] ranks = new int[(int) sql.number("SELECT max(id) FROM term") + 1];
        List<Row> rows = sql.list(
                "SELECT id, folded FROM term WHERE kind = ? ORDER BY folded",
                row -> new Row(row.getInt(1), row.getString(2)),
                facet.kind());
        String last = "";
        int rank = 0;
        for (Row row : rows) {
            rank += row.folded().equals(last) ? 0 : 1;
            ranks[row.id()] = rank;
            last = row.folded();
        }
        return ranks;
    }

    private List<Row> containing(Facet facet, String part) throws SQLException {
        return sql.list(
                "SELECT id, folded FROM term WHERE kind = ? AND instr(folded, ?) > 0",
                row -> new Row(row.getInt(1), row.getString(2)),
                facet.kind(),
                part);
    }

    private static BitSet select(List<Row> rows, Predicate<String> spelling) {
        BitSet ids = new BitSet();
        rows.stream().filter(row -> row.folded().lines().anyMatch(spelling)).forEach(row -> ids.set(row.id()));
        return ids;
    }

    private static Set<String> wordsOf(String text) {
        return BETWEEN_WORDS.splitAsStream(text).filter(word -> !word.isEmpty()).collect(Collectors.toSet());
    }

    private static int compare(String date, String limit) {
        int length = Math.min(date.length(), limit.length());
        return date.substring(0, length).compareTo(limit.substring(0, length));
    }
}
