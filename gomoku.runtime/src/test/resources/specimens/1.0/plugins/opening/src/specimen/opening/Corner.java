package specimen.opening;

import gomoku.api.board.Point;
import gomoku.api.rules.Action;
import gomoku.api.rules.Decision;
import gomoku.api.rules.GameState;
import gomoku.api.rules.OpeningProtocol;
import gomoku.api.rules.RuleSet;
import gomoku.api.rules.Seat;
import java.util.List;
import java.util.Optional;

/** The first stone goes on b2, and the other player may then swap. */
public final class Corner implements OpeningProtocol {
    @Override
    public String id() {
        return "corner";
    }

    @Override
    public String name() {
        return "Corner";
    }

    @Override
    public boolean suits(RuleSet rules, int size) {
        return true;
    }

    @Override
    public Optional<Decision> next(GameState state) {
        return switch (state.actionCount()) {
            case 0 -> Optional.of(Decision.of(Seat.FIRST, "Play b2.")
                    .point(Action.Kind.PLACE)
                    .within(List.of(Point.of("b2")), "The first stone belongs on b2.")
                    .build());
            case 1 -> Optional.of(Decision.of(Seat.SECOND, "Choose a colour.")
                    .choice(Action.SWAP, "Take Black")
                    .choice(Action.STAY, "Keep White")
                    .build());
            default -> Optional.empty();
        };
    }
}
