package gomoku.library.games;

import gomoku.library.store.Schema;
import java.util.List;

/** The tables of library.db. */
public final class GameSchema {
    /** "GMKL". */
    private static final int APPLICATION_ID = 0x474D4B4C;

    private static final List<String> TABLES = List.of(
            // Each name, event, date and so on, once. `folded` has the spellings by which it is found, one a line.
            """
            CREATE TABLE term (
                id INTEGER PRIMARY KEY, kind TEXT NOT NULL, text TEXT NOT NULL, alias TEXT NOT NULL,
                folded TEXT NOT NULL, UNIQUE (kind, text))""",
            // The columns from black to result are terms. An id is never used twice, so an index may outlive its game.
            """
            CREATE TABLE game (
                id INTEGER PRIMARY KEY AUTOINCREMENT, fingerprint BLOB NOT NULL UNIQUE,
                black INTEGER NOT NULL, white INTEGER NOT NULL, event INTEGER NOT NULL, date INTEGER NOT NULL,
                rule INTEGER NOT NULL, size INTEGER NOT NULL, opening INTEGER NOT NULL, protocol INTEGER NOT NULL,
                result INTEGER NOT NULL, moves INTEGER NOT NULL, steps BLOB NOT NULL, sgf BLOB NOT NULL)""",
            // `games` is a bit set of ids. A game stays for as long as a collection has it.
            "CREATE TABLE collection (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, games BLOB NOT NULL)",
            // The user's own games. While it has no name, it is called "My games" in the user's language.
            "INSERT INTO collection VALUES (1, '', x'')",
            // The journals of the user's own games that have been looked at, and the game that each gave, if any.
            "CREATE TABLE journal (name TEXT PRIMARY KEY, stamp TEXT NOT NULL, game INTEGER)",
            // The two indexes, in blocks of consecutive games: see gomoku.library.index.
            "CREATE TABLE facet (block INTEGER NOT NULL, name TEXT NOT NULL, data BLOB NOT NULL, UNIQUE (name, block))",
            """
            CREATE TABLE position (
                block INTEGER NOT NULL, key INTEGER NOT NULL, postings BLOB NOT NULL,
                PRIMARY KEY (block, key)) WITHOUT ROWID""");

    public static final Schema CURRENT = new Schema(APPLICATION_ID, 1, TABLES);

    private GameSchema() {}
}
