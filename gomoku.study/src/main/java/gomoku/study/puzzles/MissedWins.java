package gomoku.study.puzzles;

import gomoku.api.Ruling;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.Referee;
import gomoku.api.rules.Seat;
import gomoku.api.study.Solver;
import gomoku.api.text.Text;
import gomoku.study.RuledPosition;
import gomoku.study.review.PlayedLine;
import gomoku.study.threats.WinFinder;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;

/** Turns the forced wins that were missed in games into puzzles. */
final class MissedWins {
    private static final Duration TIME_FOR_FOURS = Duration.ofMillis(500);
    private static final Duration TIME_FOR_THREATS = Duration.ofMillis(50);
    private static final Duration TIME_FOR_THE_MOVE = Duration.ofMillis(500);

    /** Nobody can be blamed for missing a win of more plies than this. */
    private static final int LONGEST_WIN = 21;

    private static final int MOST_PUZZLES = 100;

    /** A game, a few words that name it, and the seats whose moves are the user's. */
    record Source(Text caption, GameRecord record, Set<Seat> seats) {}

    private final BoardService boards;
    private final Solver solver;
    private final BooleanSupplier cancelled;

    MissedWins(BoardService boards, Solver solver, BooleanSupplier cancelled) {
        this.boards = boards;
        this.solver = solver;
        this.cancelled = cancelled;
    }

    List<Puzzle> in(List<Source> games, DoubleConsumer progress) {
        Map<String, Puzzle> puzzles = new LinkedHashMap<>();
        for (int i = 0; i < games.size() && puzzles.size() < MOST_PUZZLES && !cancelled.getAsBoolean(); i++) {
            GameRecord record = games.get(i).record();
            Ruling<Referee> referee = boards.referee(record.ruleId(), record.openingId(), record.size());
            if (referee.isAccepted() && solver.supports(referee.value().rules())) {
                in(games.get(i), referee.value()).forEach(puzzle -> puzzles.putIfAbsent(puzzle.key(), puzzle));
            }
            progress.accept((i + 1.0) / games.size());
        }
        return List.copyOf(puzzles.values());
    }

    private Collection<Puzzle> in(Source game, Referee referee) {
        // A win that lay there for several moves is one puzzle.
        Map<Point, Puzzle> byFirstMove = new LinkedHashMap<>();
        WinFinder wins = new WinFinder(solver, referee.rules(), cancelled);
        PlayedLine line = PlayedLine.of(game.record(), referee);
        for (int step = 1; step < line.size() && !cancelled.getAsBoolean(); step++) {
            if (line.freeMover(step).filter(game.seats()::contains).isPresent()) {
                RuledPosition before = new RuledPosition(game.record().ruleId(), line.positionAfter(step - 1));
                Text caption = Puzzle.atMove(game.caption(), before.position().moveCount() + 1);
                missedWin(wins, before.position(), line.positionAfter(step))
                        .ifPresent(win -> byFirstMove.putIfAbsent(win.get(0), new Puzzle(caption, before, win)));
            }
        }
        return byFirstMove.values();
    }

    private static Optional<List<Point>> missedWin(WinFinder wins, Position before, Position after) {
        if (after.toMove() == before.toMove()
                || after.outcome().flatMap(Outcome::winner).equals(Optional.of(before.toMove()))) {
            return Optional.empty();
        }
        return Optional.of(wins.attack(before, TIME_FOR_FOURS, TIME_FOR_THREATS))
                .filter(WinFinder.Attack::isWin)
                .map(WinFinder.Attack::line)
                .filter(win -> win.size() <= LONGEST_WIN
                        && !wins.keeps(win, after, TIME_FOR_THE_MOVE).isWin());
    }
}
