package gomoku.engine.store;

import gomoku.api.Ruling;
import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.record.ReplayedLine;
import gomoku.api.rules.Action;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.api.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Follows a journal's moves as it is read, to find lines that are well-formed but cannot have been played. A move that a
 * rule set merely dislikes is no damage, since the rule set may be what has changed.
 */
final class ReplayCheck {
    /** The first step of a line that cannot be right. */
    record Flaw(int depth, Text cause) {}

    private final Function<GameRecord, Optional<Referee>> referees;

    /** The state that the last step led to, which spares replaying the game for the next. */
    private Optional<GameState> reached = Optional.empty();

    ReplayCheck(Function<GameRecord, Optional<Referee>> referees) {
        this.referees = referees;
    }

    /** Checks the game as far as its head. It may come from a file, in which one colour can move twice. */
    Optional<Flaw> checkLine(GameRecord game) {
        List<Node> line = game.line();
        Optional<ReplayedLine> replayed =
                referees.apply(game).map(referee -> ReplayedLine.ofNodes(referee.start(), line, referee));
        reached = replayed.map(ReplayedLine::end).filter(Ruling::isAccepted).map(Ruling::value);
        for (int depth = 1; depth < line.size(); depth++) {
            int at = depth;
            Optional<GameState> refusedIn = replayed.map(ReplayedLine::states)
                    .filter(states -> states.size() == at + 1)
                    .map(states -> states.get(at));
            Optional<Text> cause = flawOf(line.get(depth), game.size(), refusedIn);
            if (cause.isPresent()) {
                return Optional.of(new Flaw(depth, cause.get()));
            }
        }
        return Optional.empty();
    }

    /** Checks a step that was played at the head of the game that was checked last. */
    Optional<Text> checkStep(GameRecord game, Node step) {
        Optional<GameState> before = reached;
        reached = referees.apply(game)
                .flatMap(referee -> before.map(state -> step.applyTo(state, referee)))
                .filter(Ruling::isAccepted)
                .map(Ruling::value);
        Optional<Colour> due = before.map(state -> state.position().toMove());
        if (due.isPresent() && step.colour().isPresent() && !due.equals(step.colour())) {
            return Optional.of(
                    Text.of("it is not {0}'s turn", step.colour().get().titleText()));
        }
        return flawOf(step, game.size(), before.filter(state -> reached.isEmpty()));
    }

    /** Only a referee knows whether a stone was captured, so a point counts as taken only where one refuses the step. */
    private static Optional<Text> flawOf(Node step, int size, Optional<GameState> refusedIn) {
        return step.action().flatMap(Action::point).flatMap(point -> {
            if (!Board.empty(size).contains(point)) {
                return Optional.of(Text.of("{0} is off the board", point));
            }
            return refusedIn
                    .filter(state -> !state.board().isVacant(point))
                    .map(state -> Text.of("{0} is occupied", point));
        });
    }
}
