package gomoku.engine.store;

import gomoku.api.clock.TimeControl;
import gomoku.api.game.GameSettings;
import gomoku.api.game.Snapshot;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.rules.Action;
import gomoku.api.rules.Seat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps a game that another machine runs among the recent games, by journalling the difference between its snapshots. */
final class RemoteJournal implements AutoCloseable {
    private final Journals journals;
    private @Nullable Journal journal;
    private boolean isClosed;

    RemoteJournal(Journals journals) {
        this.journals = journals;
    }

    synchronized void see(Snapshot now) {
        // A watcher has no work to lose, but may get a seat later.
        boolean isWatching =
                Stream.of(Seat.values()).map(now.settings()::player).allMatch(GameSettings.REMOTE::equals);
        if (isClosed || isWatching) {
            return;
        }
        GameRecord game = now.record();
        if (journal != null && journal.data().series().gameNumber() != now.gameNumber()) {
            journal.close(true);
            journal = null;
        }
        if (journal == null) {
            journal = new Journal(journals, emptyBoard(now), true);
        }
        List<Optional<Action>> known = Journal.actions(journal.data().record());
        List<Node> line = game.line();
        int common = 1;
        while (common < Math.min(known.size(), line.size())
                && known.get(common).equals(line.get(common).action())) {
            common++;
        }
        if (common < known.size()) {
            GameData data = journal.data();
            journal.write(
                    Optional.empty(),
                    data.withRecord(data.record().toBuilder().head(common - 1).build())
                            .withResult(Optional.empty()));
        }
        for (Node node : line.subList(common, line.size())) {
            Node step = node.withChildren(List.of());
            journal.write(Optional.of(step), journal.data().playing(step));
        }
        journal.write(Optional.empty(), journal.data().withResult(game.result()));
    }

    /** Whoever opens it later has both seats, and no clock: the times are the host's. */
    private static GameData emptyBoard(Snapshot now) {
        GameRecord empty = now.record().toBuilder()
                .root(Node.EMPTY)
                .result(Optional.empty())
                .timeControl(TimeControl.UNTIMED)
                .build();
        GameSettings settings = GameSettings.builder()
                .size(empty.size())
                .rule(empty.ruleId())
                .opening(empty.openingId())
                .name(Seat.FIRST, empty.name(Seat.FIRST))
                .name(Seat.SECOND, empty.name(Seat.SECOND))
                .autosave(true)
                .build();
        return GameData.of(empty, settings, new Series(now.gameNumber(), 0, 0));
    }

    @Override
    public synchronized void close() {
        isClosed = true;
        if (journal != null) {
            journal.close(true);
        }
    }
}
