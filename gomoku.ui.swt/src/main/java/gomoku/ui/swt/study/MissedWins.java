package gomoku.ui.swt.study;

import gomoku.api.Ruling;
import gomoku.api.board.Move;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.api.rules.RuleSet;
import gomoku.api.rules.Seat;
import gomoku.api.study.Solver;
import gomoku.api.study.Solver.Finding;
import gomoku.api.text.Text;
import gomoku.ui.swt.model.Errands;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Turns the forced wins that were missed in games into puzzles. */
final class MissedWins {
    private static final Duration TIME_FOR_FOURS = Duration.ofMillis(500);
    private static final Duration TIME_FOR_THREATS = Duration.ofMillis(50);
    private static final Duration TIME_FOR_THE_MOVE = Duration.ofMillis(500);

    /** Nobody can be blamed for missing a win of more plies than this. */
    private static final int LONGEST_WIN = 21;

    private static final int MOST_PUZZLES = 100;

    /** A game, a few words that name it, and the seats whose moves are the user's. */
    record Played(Text caption, GameRecord record, Set<Seat> seats) {}

    private final BoardService boards;
    private final Solver solver;
    private final Errands.Errand errand;

    MissedWins(BoardService boards, Solver solver, Errands.Errand errand) {
        this.boards = boards;
        this.solver = solver;
        this.errand = errand;
    }

    List<Puzzle> in(List<Played> games) {
        Map<String, Puzzle> puzzles = new LinkedHashMap<>();
        for (int i = 0; i < games.size() && puzzles.size() < MOST_PUZZLES && !errand.isCancelled(); i++) {
            GameRecord record = games.get(i).record();
            Ruling<Referee> referee = boards.referee(record.ruleId(), record.openingId(), record.size());
            if (referee.isAccepted() && solver.supports(referee.value().rules())) {
                in(games.get(i), referee.value()).forEach(puzzle -> puzzles.putIfAbsent(puzzle.key(), puzzle));
            }
            errand.setProgress((i + 1.0) / games.size());
        }
        return List.copyOf(puzzles.values());
    }

    private Collection<Puzzle> in(Played game, Referee referee) {
        // A win that lay there for several moves is one puzzle.
        Map<Point, Puzzle> byFirstMove = new LinkedHashMap<>();
        GameState state = referee.start();
        for (Node node : game.record().line()) {
            Ruling<GameState> next = node.applyTo(state, referee);
            if (next.isRefused() || errand.isCancelled()) {
                break;
            }
            boolean usersMove = Cursor.isMove(node)
                    && node.setUp().isEmpty()
                    && next.value().position().toMove() != state.position().toMove()
                    && referee.decision(state)
                            .filter(due -> due.isOrdinary() && game.seats().contains(due.seat()))
                            .isPresent();
            if (usersMove) {
                Situation before = new Situation(game.record().ruleId(), state.position());
                Text caption = Text.of(
                        "{0}, move {1}", game.caption(), before.position().moveCount() + 1);
                missedWin(referee.rules(), before.position(), next.value().position())
                        .ifPresent(line -> byFirstMove.putIfAbsent(line.get(0), new Puzzle(caption, before, line)));
            }
            state = next.value();
        }
        return byFirstMove.values();
    }

    private Optional<List<Point>> missedWin(RuleSet rules, Position before, Position after) {
        if (after.outcome().flatMap(Outcome::winner).equals(Optional.of(before.toMove()))) {
            return Optional.empty();
        }
        Finding win = solver.attack(rules, before, Solver.Means.FOURS, errand.within(TIME_FOR_FOURS));
        if (!win.isWin()) {
            win = solver.attack(rules, before, Solver.Means.THREATS, errand.within(TIME_FOR_THREATS));
        }
        boolean missed = win.isWin()
                && win.line().size() <= LONGEST_WIN
                && !after.lastMove()
                        .flatMap(Move::point)
                        .equals(Optional.of(win.line().get(0)))
                && !solver.defend(rules, after, errand.within(TIME_FOR_THE_MOVE))
                        .isWin();
        return missed ? Optional.of(win.line()) : Optional.empty();
    }
}
