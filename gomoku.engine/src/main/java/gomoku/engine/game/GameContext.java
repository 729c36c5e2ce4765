package gomoku.engine.game;

import gomoku.api.app.Catalog;
import gomoku.api.app.Notices;
import gomoku.api.game.GameSettings;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.Seat;
import gomoku.api.text.Text;
import gomoku.engine.ai.DefaultAiRunner;
import gomoku.engine.store.Journals;
import gomoku.engine.time.SharedUndoTimer;
import gomoku.engine.time.Ticker;
import java.util.Optional;
import java.util.stream.Stream;

/** The services that every game uses. */
record GameContext(
        BoardService boards,
        Catalog catalog,
        DefaultAiRunner runner,
        SharedUndoTimer timer,
        Ticker ticker,
        Journals journals,
        Notices notices) {
    /** Why the game in the record cannot go on under the rules of these settings. Any thread may ask. */
    Optional<Text> objection(GameRecord record, GameSettings settings) {
        return RefereeTracker.objection(record, settings.ruleId(), boards)
                .or(() -> AiSeats.objection(Stream.of(Seat.values()), settings, catalog));
    }
}
