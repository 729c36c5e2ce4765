package gomoku.gomocup.brain;

import gomoku.api.ai.Budget;
import gomoku.api.board.Point;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The points that {@code YXBLOCK} has barred. They are barred as the next move only, not deeper in a search. */
final class BlockedPoints {
    private final Set<Point> points = new HashSet<>();

    void add(List<Point> more) {
        points.addAll(more);
    }

    void remove(List<Point> freed) {
        freed.forEach(points::remove);
    }

    void clear() {
        points.clear();
    }

    Budget narrow(Budget budget, Referee referee, GameState state) throws CommandException {
        return points.stream().anyMatch(state.board()::isVacant)
                ? budget.withSearchMoves(others(referee, state))
                : budget;
    }

    /** The points that are neither occupied, forbidden nor blocked: at least one. */
    List<Point> others(Referee referee, GameState state) throws CommandException {
        Set<Point> fouls = referee.forbidden(state).keySet();
        List<Point> others = state.board().vacantPoints().stream()
                .filter(point -> !points.contains(point) && !fouls.contains(point))
                .toList();
        if (others.isEmpty()) {
            throw new CommandException("Every move is blocked or forbidden. YXBLOCKRESET lifts the blocks.");
        }
        return others;
    }
}
