package gomoku.verify;

import gomoku.api.Ruling;
import gomoku.api.board.Board;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.Action;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Positions to put to an AI, taken from one random game that is kept from ending for as long as possible. */
final class SamplePositions {
    private static final int MOST_MOVES = 230;
    private static final int MIDDLE_GAME = 12;
    private static final int FOUL_POSITIONS = 3;

    private final Referee referee;
    private final List<GameState> game = new ArrayList<>();

    SamplePositions(Referee referee, Random random) {
        this.referee = referee;
        Optional<GameState> next = Optional.of(referee.start());
        while (next.isPresent() && game.size() < MOST_MOVES) {
            GameState state = next.get();
            game.add(state);
            next = crowdedFirst(state.board(), random).stream()
                    .map(point -> referee.apply(state, Action.place(point)))
                    .filter(Ruling::isAccepted)
                    .map(Ruling::value)
                    .filter(after -> after.position().outcome().isEmpty())
                    .findFirst();
        }
    }

    /** The vacant points in a random order that favours the middle, where stones then meet. */
    static List<Point> crowdedFirst(Board board, Random random) {
        List<Point> points = new ArrayList<>(board.vacantPoints());
        Collections.shuffle(points, random);
        points.sort(Comparator.comparingInt(point -> board.centre().distanceTo(point) / 4));
        return points;
    }

    /** A position with much to think about. */
    GameState quiet() {
        return after(4);
    }

    /** The empty board, and the fullest. */
    List<GameState> ends() {
        return List.of(after(0), after(MOST_MOVES));
    }

    /** Both colours to move; fouls and captures where the rules have them; a set-up; and steps backwards. */
    List<GameState> varied() {
        Position middle = after(MIDDLE_GAME).position();
        List<GameState> states = new ArrayList<>(List.of(after(0), after(1), after(MIDDLE_GAME), after(2)));
        states.add(referee.start(Position.of(middle.board(), middle.toMove().other())));
        game.stream()
                .filter(state -> state.board().stoneCount() < state.position().moveCount())
                .findFirst()
                .ifPresent(states::add);
        game.stream()
                .filter(state -> !referee.forbidden(state).isEmpty())
                .limit(FOUL_POSITIONS)
                .forEach(states::add);
        states.addAll(game.subList(Math.max(0, game.size() - 2), game.size()));
        states.removeIf(state -> referee.decision(state).isEmpty());
        return states;
    }

    private GameState after(int moves) {
        return game.get(Math.min(moves, game.size() - 1));
    }
}
