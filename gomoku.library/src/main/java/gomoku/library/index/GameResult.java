package gomoku.library.index;

import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import java.util.Locale;
import java.util.Optional;

/** How a game ended, as far as the library cares. */
public enum GameResult {
    BLACK(0),
    WHITE(1),
    DRAW(2),
    UNKNOWN(3);

    static final int COUNT = 4;

    /** As it is stored. */
    final int code;

    GameResult(int code) {
        this.code = code;
    }

    public static GameResult of(Optional<Outcome> outcome) {
        return outcome.map(ending -> ending.winner()
                        .map(winner -> winner == Colour.BLACK ? BLACK : WHITE)
                        .orElse(DRAW))
                .orElse(UNKNOWN);
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
