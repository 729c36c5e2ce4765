package gomoku.library.transfer;

import gomoku.api.Ruling;
import gomoku.api.game.Autosaves;
import gomoku.api.record.GameRecord;
import gomoku.library.games.CollectionTable;
import gomoku.library.games.GameTable;
import gomoku.library.games.NewGame;
import gomoku.library.store.Database;
import gomoku.library.store.Sql;
import java.io.File;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Brings the user's finished games in from their journals. This is done when the library is asked something, so playing
 * never loads SQLite. A journal is read again only if it has changed, so a game that was removed stays away.
 */
public final class JournalImporter {
    private static final int JOURNALS_PER_TRANSACTION = 500;
    private static final Pattern DAY = Pattern.compile("[0-9]{4}-[0-9]{2}-[0-9]{2}");

    private record Stamped(String name, String stamp) {}

    private final Database database;
    private final Autosaves autosaves;
    private final Supplier<GameEncoder> encoders;
    private Set<Stamped> lastSeen = Set.of();

    public JournalImporter(Database database, Autosaves autosaves, Supplier<GameEncoder> encoders) {
        this.database = database;
        this.autosaves = autosaves;
        this.encoders = encoders;
    }

    /** Tells whether the library has changed. What cannot be stored now is tried again at the next call. */
    public synchronized boolean catchUp() {
        Map<Stamped, Path> journals = new LinkedHashMap<>();
        for (Path journal : autosaves.journals()) {
            File file = journal.toFile();
            journals.put(new Stamped(file.getName(), file.length() + " " + file.lastModified()), journal);
        }
        if (journals.keySet().equals(lastSeen)) {
            return false;
        }
        Ruling<Set<Stamped>> known = database.read(sql -> Set.copyOf(
                sql.list("SELECT name, stamp FROM journal", row -> new Stamped(row.getString(1), row.getString(2)))));
        if (known.isRefused()) {
            return false;
        }
        List<Stamped> due = journals.keySet().stream()
                .filter(journal -> !known.value().contains(journal))
                .toList();
        GameEncoder encoder = encoders.get();
        for (int from = 0; from < due.size(); from += JOURNALS_PER_TRANSACTION) {
            Map<Stamped, Optional<NewGame>> games = new LinkedHashMap<>();
            for (Stamped journal : due.subList(from, Math.min(due.size(), from + JOURNALS_PER_TRANSACTION))) {
                // One that cannot be read is not noted, since a later version may read it.
                Ruling<Optional<NewGame>> game = read(Objects.requireNonNull(journals.get(journal)), encoder);
                if (game.isAccepted()) {
                    games.put(journal, game.value());
                }
            }
            if (!games.isEmpty() && database.write(sql -> store(sql, games)).isRefused()) {
                return from > 0;
            }
        }
        lastSeen = journals.keySet();
        return !due.isEmpty();
    }

    /** Empty for a game that was put aside unfinished. */
    private Ruling<Optional<NewGame>> read(Path journal, GameEncoder encoder) {
        return autosaves
                .readJournal(journal)
                .flatMap(game -> game.result().isEmpty()
                        ? Ruling.accepted(Optional.empty())
                        : encoder.encode(labelled(game, journal.toFile())).map(Optional::of));
    }

    /** With the day on which it began, and a name that tells it from another game with the same moves. */
    private static GameRecord labelled(GameRecord game, File journal) {
        Matcher day = DAY.matcher(journal.getName());
        Map<String, List<String>> properties = new LinkedHashMap<>(game.root().properties());
        properties.putIfAbsent(
                "DT",
                List.of(
                        day.lookingAt()
                                ? day.group()
                                : LocalDate.ofInstant(
                                                Instant.ofEpochMilli(journal.lastModified()), ZoneId.systemDefault())
                                        .toString()));
        properties.putIfAbsent("GN", List.of(journal.getName().replaceFirst("\\.[^.]*$", "")));
        return game.toBuilder()
                .root(game.root().withProperties(properties))
                .head(game.head())
                .build();
    }

    /** A game that was taken up again and has ended anew replaces what its journal gave before. */
    private static boolean store(Sql sql, Map<Stamped, Optional<NewGame>> games) throws SQLException {
        List<Integer> ids = GameTable.insert(
                        sql, games.values().stream().flatMap(Optional::stream).toList())
                .ids();
        List<Integer> replaced = new ArrayList<>();
        int next = 0;
        for (Map.Entry<Stamped, Optional<NewGame>> entry : games.entrySet()) {
            Stamped journal = entry.getKey();
            int game = (int) sql.number("SELECT game FROM journal WHERE name = ?", journal.name());
            if (entry.getValue().isPresent()) {
                replaced.add(game);
                game = ids.get(next++);
            }
            sql.update("REPLACE INTO journal VALUES (?, ?, nullif(?, 0))", journal.name(), journal.stamp(), game);
        }
        replaced.removeAll(Set.of(0));
        new CollectionTable(sql).changeOwn(ids, replaced);
        return true;
    }
}
