package gomoku.arena.plan;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.app.Catalog;
import gomoku.api.board.Board;
import gomoku.api.clock.Durations;
import gomoku.api.clock.TimeControl;
import gomoku.api.game.GameSettings;
import gomoku.api.record.GameRecord;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What holds in every game of a tournament.
 *
 * @param protocol the id of the opening protocol
 * @param grace how far an answer may overstep the move time before the game is forfeited
 * @param maxMoves the number of moves at which a game is drawn
 */
public record MatchConditions(
        String ruleId,
        int size,
        Optional<String> protocol,
        Optional<Duration> moveTime,
        TimeControl clock,
        Duration grace,
        int threads,
        OptionalInt maxMoves) {
    public static final Duration USUAL_MOVE_TIME = Duration.ofMillis(250);
    public static final Duration USUAL_GRACE = Duration.ofSeconds(1);

    public MatchConditions {
        if (size < Board.MIN_SIZE || size > Board.MAX_SIZE) {
            throw new IllegalArgumentException(tr("The board size must be from 5 to 25, not {0}.", size));
        }
        if (maxMoves.orElse(1) < 1) {
            throw new IllegalArgumentException(tr("The move limit must be at least 1."));
        }
    }

    /** The conditions that a game's settings state. With neither a move time nor a clock, the usual move time holds. */
    public static MatchConditions of(GameSettings game, Duration grace, OptionalInt maxMoves) {
        Optional<Duration> moveTime = game.thinkingTime()
                .or(() -> game.timeControl().isTimed() ? Optional.empty() : Optional.of(USUAL_MOVE_TIME));
        return new MatchConditions(
                game.ruleId(),
                game.size(),
                game.openingId(),
                moveTime,
                game.timeControl(),
                grace,
                game.aiOptions().threads(),
                maxMoves);
    }

    public static Ruling<Duration> parseMoveTime(String text) {
        return Durations.parse(text)
                .flatMap(time -> time.isZero()
                        ? Ruling.refused(tr("The time for a move must be at least 1ms."))
                        : Ruling.accepted(time));
    }

    /** A record of a game under these conditions, with no players or moves yet. */
    public GameRecord.Builder newRecord() {
        return GameRecord.builder(size, ruleId).opening(protocol).timeControl(clock);
    }

    /** A phrase such as "renju 15x15, rif, 250ms a move". */
    public String summary() {
        return summary(ruleId, protocol);
    }

    /** The same with the names that menus use, as far as the rules are installed. */
    public String summary(Catalog catalog) {
        return summary(
                nameOf(ruleId, catalog.ruleSets()), protocol.map(id -> nameOf(id, catalog.openings(ruleId, size))));
    }

    private static String nameOf(String id, List<Catalog.Entry> entries) {
        return entries.stream()
                .filter(entry -> entry.id().equals(id))
                .map(Catalog.Entry::name)
                .findFirst()
                .orElse(id);
    }

    private String summary(String rules, Optional<String> opening) {
        List<String> parts = new ArrayList<>(List.of(rules + " " + size + "x" + size));
        opening.ifPresent(parts::add);
        moveTime.ifPresent(time -> parts.add(tr("{0} a move", Durations.format(time))));
        if (clock.isTimed()) {
            parts.add(tr("clock {0}", clock));
        }
        maxMoves.ifPresent(moves -> parts.add(tr("drawn at {0} moves", moves)));
        return parts.stream().reduce((some, next) -> tr("{0}, {1}", some, next)).orElseThrow();
    }
}
