package gomoku.rules.openings;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Colour;
import gomoku.api.board.Position;
import gomoku.api.rules.Decision;
import gomoku.api.rules.GameState;

/** One action of an opening procedure. */
@FunctionalInterface
interface Step {
    /** Only for a move that no swap follows, since a computer answers it with its best. */
    Step ORDINARY_MOVE = state -> {
        Position position = state.position();
        int number = position.moveCount() + 1;
        String prompt = position.toMove() == Colour.BLACK
                ? tr("Play move {0}, a black stone, anywhere.", number)
                : tr("Play move {0}, a white stone, anywhere.", number);
        return Decision.of(state.seatOf(position.toMove()), prompt).ordinary().build();
    };

    Decision decision(GameState state);
}
